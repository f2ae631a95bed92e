// Starts the page, and switches between playing and watching.
/* global table, Journey, Scene, Play, Watch, byId, onPress, setEnabled, say, showRules, showGauges */
/* global showSteps, copySteps */

/** @typedef {{journey: Journey, enter: () => void, pressKey: (key: string) => void}} Mode */

/** Stands in for playing where the puzzle is too large, so that the solution waits to be asked for. */
class WatchOnly {
    /** @param {Scene} scene */
    constructor(scene) {
        this.scene = scene;
        this.journey = new Journey([]);
    }

    enter() {
        const limit = table.maxStates.toLocaleString("en");
        this.scene.show({ position: this.journey.position });
        showGauges(this.journey);
        showSteps("Moves", this.journey);
        say(
            "",
            "This page is watch-only.",
            `The puzzle has more than ${limit} states, too many to play here.`
        );
    }

    pressKey() {}
}

function startPage() {
    showRules();
    const scene = new Scene();
    const play = table.play ? new Play(scene, table.play) : new WatchOnly(scene);
    const watch = new Watch(scene);
    /** @type {Mode} */
    let mode = play;

    /** @param {Mode} chosen */
    function choose(chosen) {
        const isPlaying = chosen instanceof Play;
        mode = chosen;
        watch.pause();
        byId("choose-play").setAttribute("aria-pressed", `${isPlaying}`);
        byId("choose-watch").setAttribute("aria-pressed", `${chosen === watch}`);
        byId("play-controls").hidden = byId("keys").hidden = !isPlaying;
        byId("watch-controls").hidden = chosen !== watch;
        byId("legal").hidden = !isPlaying || byId("show-legal").getAttribute("aria-expanded") === "false";
        chosen.enter();
    }

    setEnabled(byId("choose-play"), play instanceof Play);
    onPress(byId("choose-play"), () => choose(play));
    onPress(byId("choose-watch"), () => choose(watch));
    onPress(byId("copy"), () => copySteps(mode.journey.trips));
    document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
        const isTyping = target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
        if (!isTyping && !ctrlKey && !metaKey && !altKey) mode.pressKey(key.toLowerCase());
    });
    choose(play);
}

startPage();
