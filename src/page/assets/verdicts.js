// What the page tells a player about a refused crossing, a dead end and the finish.
/* global table, byId, say, counted, costText, crewWords, placeName, resultWords */
/* exported sayRefused, sayTooDear, sayNoSolution, sayNoWayLeft, sayFinished */

/** @param {Reason} reason */
function sayRefused({ rules, place, party }) {
    const numbers = rules.map((rule) => rule + 1).join(" or ");
    const because = rules.length === 1 && table.rules[rules[0]].because;
    const details = rules.map((rule) => `Rule ${rule + 1}: ${table.rules[rule].words}`);
    if (party && place === null) details.unshift(`In the boat: ${crewWords(party)}.`);
    if (party && place !== null)
        details.unshift(`That would leave ${crewWords(party)} at ${placeName(place)}.`);
    say(
        "bad",
        because ? `Not allowed: ${because.trim()}` : `That breaks rule ${numbers}.`,
        details.join(" "),
        rules
    );
}

/** @param {bigint} cost */
function limitWords(cost) {
    return `${costText(cost)}, and the limit is ${costText(table.boat.maxCost ?? "")}.`;
}

/** @param {bigint} cost */
function sayTooDear(cost) {
    say("bad", "That costs too much.", `The total would come to ${limitWords(cost)}`);
}

/** The reasons name rules by their lines in the file, so the list of rules now gives those too. */
function sayNoSolution() {
    byId("rules").classList.add("with-lines");
    say("warning", "This puzzle has no solution.", table.why?.trimEnd() ?? "");
}

/** @param {?bigint} leastCost Of a whole plan that goes on from here; null if there is none. */
function sayNoWayLeft(leastCost) {
    const cause =
        leastCost === null
            ? "The goal cannot be reached from here."
            : `The total cost would be at least ${limitWords(leastCost)}`;
    say("warning", "No solution is left.", `${cause} Undo or restart.`);
}

/** @param {Journey} journey @param {number} hints */
function sayFinished({ made, cost }, hints) {
    if (!table.best) return;
    const isBest = made === table.best.trips.length && cost === BigInt(table.best.cost);
    const yours = resultWords(made, cost) + (hints ? `, with ${counted(hints, "hint")}` : "");
    say(
        "good",
        isBest ? "Solved, and it cannot be done better!" : "Solved! But there is a better way.",
        `Yours: ${yours}. The best: ${resultWords(table.best.trips.length, table.best.cost)}.`
    );
}
