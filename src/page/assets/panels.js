// What is written around the scene: the message, the gauges, the rules and the list of steps.
/* global table, byId, make, onPress, setEnabled, costText, crewText, placeName, stepsText */
/* exported say, showRules, showGauges, showSteps, copySteps */

const STEPS_LISTED = 200;

/**
 * @param {"" | "good" | "bad" | "warning"} tone
 * @param {string} headline
 * @param {string} detail
 * @param {number[]} [brokenRules]
 */
function say(tone, headline, detail, brokenRules = []) {
    const message = byId("message");
    message.className = tone;
    message.replaceChildren(make("strong", "", headline), detail);
    [...byId("rules").children].forEach((item, rule) =>
        item.classList.toggle("broken", brokenRules.includes(rule))
    );
    if (tone) message.scrollIntoView({ block: "nearest" });
}

function showRules() {
    byId("description").textContent = table.description?.trim() ?? "";
    byId("setting").textContent = table.setting;
    for (const { words, line } of table.rules)
        byId("rules").appendChild(make("li", "", words)).dataset.line = `${line}`;
}

/** @param {Journey} journey */
function showGauges({ made, cost, position }) {
    const { hasCost, maxCost } = table.boat;
    const gauges = [["crossings", made.toLocaleString("en")]];
    if (hasCost || maxCost !== null)
        gauges.push(["cost", costText(cost) + (maxCost === null ? "" : ` of ${costText(maxCost)}`)]);
    table.counters.forEach((label, counter) =>
        gauges.push([label, `${table.readings[position.reading][counter]}`])
    );
    byId("gauges").replaceChildren(
        ...gauges.map(([name, value]) => make("div", "", make("dt", "", name), make("dd", "", value)))
    );
}

/** @param {Journey} journey @param {number} number From 1. @param {(made: number) => void} [jump] */
function makeStep({ trips, made }, number, jump) {
    const { crew, from, to } = trips[number - 1];
    const step = make(
        jump ? "button" : "div",
        "step",
        make("span", "step-number", `${number} `),
        make("span", "", `${crewText(crew)} `),
        make("span", "step-way", `${placeName(from)} → ${placeName(to)}`)
    );
    step.dataset.number = `${number}`;
    if (jump) onPress(step, () => jump(number));
    if (jump && number === made) step.setAttribute("aria-current", "step");
    return make("li", "", step);
}

/**
 * Of a long plan only the steps around the current one are listed.
 * @param {string} title
 * @param {Journey} journey
 * @param {(made: number) => void} [jump] What pressing a step does.
 */
function showSteps(title, journey, jump) {
    const list = byId("steps");
    const { trips, made } = journey;
    const hadFocus = list.contains(document.activeElement);
    const first = Math.max(Math.min(made - STEPS_LISTED / 2, trips.length - STEPS_LISTED), 0) + 1;
    const length = Math.min(trips.length, STEPS_LISTED);
    list.replaceChildren(...Array.from({ length }, (_, index) => makeStep(journey, first + index, jump)));

    const current = list.querySelector(`[data-number="${made}"]`);
    list.scrollTop = current instanceof HTMLElement ? current.offsetTop - list.clientHeight / 2 : 0;
    if (hadFocus && current instanceof HTMLElement) current.focus({ preventScroll: true });
    byId("steps-title").textContent = title;
    byId("no-steps").hidden = length > 0;
    byId("copied").hidden = true;
    setEnabled(byId("copy"), length > 0);
}

/**
 * The text is also shown, because a browser may refuse the clipboard.
 * @param {Trip[]} trips
 */
async function copySteps(trips) {
    const box = /** @type {HTMLTextAreaElement} */ (byId("copied-text"));
    box.value = stepsText(trips);
    let note = "Copied.";
    try {
        await navigator.clipboard.writeText(box.value);
    } catch {
        note = "Copy them from here.";
    }
    byId("copied-note").textContent = `${note} The command “crossing verify” reads this form.`;
    byId("copied").hidden = false;
    box.focus();
    box.select();
}
