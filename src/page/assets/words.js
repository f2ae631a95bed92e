// Crews, costs and plans as text.
/* global table */
/* exported counted, costText, crewText, crewWords, placeName, resultWords, stepsText */

/**
 * "1 crossing", "7 crossings".
 * @param {number} count
 * @param {string} noun
 */
function counted(count, noun) {
    return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {bigint | string} thousandths */
function costText(thousandths) {
    const digits = `${thousandths}`.padStart(4, "0");
    return `${digits.slice(0, -3)}.${digits.slice(-3)}`.replace(/\.?0{0,3}$/, "");
}

/** @param {number} place */
function placeName(place) {
    return table.places[place].name;
}

/**
 * "farmer, 2 lion", as `crossing verify` reads it.
 * @param {Crew} crew
 */
function crewText(crew) {
    const names = crew.map(([actor, count]) => (count > 1 ? `${count} ` : "") + table.actors[actor].label);
    return names.join(", ") || "nobody";
}

/**
 * "farmer and 2 lion", for a sentence, so a crowd is cut short.
 * @param {Crew} crew
 */
function crewWords(crew) {
    const mostNamed = 12;
    if (crew.length > mostNamed) return `${crewText(crew.slice(0, mostNamed))} and others`;
    return crewText(crew).replace(/, ([^,]*)$/, " and $1");
}

/**
 * "7 crossings", or "5 crossings at a cost of 17".
 * @param {number} crossings
 * @param {bigint | string} cost
 */
function resultWords(crossings, cost) {
    return counted(crossings, "crossing") + (table.boat.hasCost ? ` at a cost of ${costText(cost)}` : "");
}

/**
 * The form that `crossing verify` reads.
 * @param {Trip[]} trips
 */
function stepsText(trips) {
    return trips
        .map(
            ({ from, to, crew }, index) =>
                `${index + 1}. ${placeName(from)} -> ${placeName(to)}: ${crewText(crew)}\n`
        )
        .join("");
}
