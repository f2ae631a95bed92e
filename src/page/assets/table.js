// The table that the program wrote into the page. The scripts know what no
// rule means: whether a crossing is legal, why not, and what is best are all looked up here.
/* exported table, allTrips */

/**
 * @typedef {object} Actor
 * @property {string} name
 * @property {string} label
 * @property {?string} icon
 * @property {number} member From 1; 0 outside a family.
 * @property {number} count
 * @property {number[]} start How many at each place.
 * @property {?number[]} goal
 *
 * @typedef {[actor: number, count: number][]} Crew By ascending actor.
 *
 * A crossing, whoever else stands on the banks. `before` and `after` index the table's `readings`.
 * Costs are in thousandths, and in strings because they outgrow doubles.
 * @typedef {{from: number, to: number, crew: Crew, before: number, after: number, cost: string}} Trip
 * @typedef {[from: number, to: number, before: number, after: number, cost: string, ...crew: Crew]} TripRow
 *
 * A state is reached from an earlier one by a trip. `best` is the trip to take from it, and `left`
 * the crossings that a best plan still needs; both are -1 where there is none.
 * @typedef {[parent: number, trip: number, best: number, left: number, costLeft: string]} StateRow
 *
 * A branch is 0 for "kept", 1 for "broken", or 2 plus the index of a fork.
 * @typedef {[question: number, atMost: number, yes: number, no: number]} Fork
 *
 * One way to be refused: a rule, with a tree for each of its cases, or null if they were too large.
 * `places` is null for the boat.
 * @typedef {{rule: number, places: ?number[], trees: ?number[], forks: Fork[]}} Check
 *
 * @typedef {object} Table
 * @property {?string} description
 * @property {string} goal In words.
 * @property {string} setting The start, the goal, the routes and the cost, in words.
 * @property {{line: number, words: string, because: ?string}[]} rules
 * @property {{name: string, routes: number[]}[]} places
 * @property {Actor[]} actors
 * @property {[actor: number, text: string][]} attributes Such as "weight 60".
 * @property {string[]} counters
 * @property {{start: number, goal: ?number, seats: ?number, hasCost: boolean, maxCost: ?string}} boat
 * @property {number[][]} readings Values of the counters, the start's first.
 * @property {TripRow[]} trips
 * @property {?{trips: number[], cost: string}} best
 * @property {?string} why There is no solution.
 * @property {number} maxStates
 * @property {?{states: StateRow[], checks: Check[]}} play Null on a watch-only page.
 */

/** @type {Table} */
const table = JSON.parse(document.getElementById("table")?.textContent ?? "");

/** @type {Trip[]} */
const allTrips = table.trips.map(([from, to, before, after, cost, ...crew]) => ({
    from,
    to,
    crew,
    before,
    after,
    cost,
}));
