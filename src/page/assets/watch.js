// Watching a best plan: play, pause, step and jump.
/* global table, allTrips, Journey, byId, onPress, setEnabled, crewWords, placeName, resultWords */
/* global say, showGauges, showSteps, sayNoSolution, CROSSING_TIME */
/* exported Watch */

const REST_TIME = 450;

class Watch {
    /** @param {Scene} scene */
    constructor(scene) {
        this.scene = scene;
        this.journey = new Journey(table.best?.trips.map((trip) => allTrips[trip]) ?? []);
        /**
         * Set while the plan is playing.
         * @type {number | undefined}
         */
        this.timer = undefined;
        this.scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
        this.scrubber.max = `${this.journey.trips.length}`;

        this.scrubber.addEventListener("input", () => this.jump(this.scrubber.valueAsNumber));
        onPress(byId("run"), () => (this.timer === undefined ? this.run() : this.pause()));
        onPress(byId("step-back"), () => this.jump(this.journey.made - 1));
        onPress(byId("step-on"), () => {
            this.pause();
            this.step();
        });
    }

    enter() {
        this.jump(this.journey.made);
    }

    /** @param {string} key */
    pressKey(key) {
        if (key === "arrowleft") byId("step-back").click();
        else if (key === "arrowright") byId("step-on").click();
    }

    isAtEnd() {
        return this.journey.made === this.journey.trips.length;
    }

    run() {
        if (this.isAtEnd()) this.jump(0);
        byId("run").textContent = "Pause";
        this.timer = setInterval(() => this.step(), CROSSING_TIME + REST_TIME);
        this.step();
    }

    pause() {
        clearInterval(this.timer);
        this.timer = undefined;
        byId("run").textContent = "Play";
    }

    step() {
        const { position, trips, made } = this.journey;
        this.journey.seek(made + 1);
        this.scene.sail(position, trips[made], this.frame());
        if (this.isAtEnd()) this.pause();
        this.showPanels();
    }

    /** @param {number} made */
    jump(made) {
        this.pause();
        this.journey.seek(made);
        this.scene.show(this.frame());
        this.showPanels();
    }

    /** @returns {Frame} */
    frame() {
        return { position: this.journey.position, isSolved: Boolean(table.best) && this.isAtEnd() };
    }

    showPanels() {
        const { trips, made } = this.journey;
        showGauges(this.journey);
        showSteps("A best plan", this.journey, (number) => this.jump(number));
        this.scrubber.value = `${made}`;
        setEnabled(byId("run"), trips.length > 0);
        setEnabled(byId("step-back"), made > 0);
        setEnabled(byId("step-on"), !this.isAtEnd());
        this.sayProgress();
    }

    sayProgress() {
        const { trips, made } = this.journey;
        if (!table.best) {
            sayNoSolution();
            return;
        }
        const best = `A best plan takes ${resultWords(trips.length, table.best.cost)}.`;
        const last = trips[made - 1];
        if (!last) {
            say("", best, trips.length ? "Play it, or go step by step." : "The start is already the goal.");
            return;
        }
        const way = `to ${placeName(last.to)} with ${crewWords(last.crew)}`;
        say("", `Crossing ${made} of ${trips.length}: ${way}.`, this.isAtEnd() ? `Solved. ${best}` : "");
    }
}
