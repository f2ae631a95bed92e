// Lays out the places: two as the river's banks and the rest as islands, each with a dock for the boat.
/* global table, byId, make, crewWords, Party, tokensAtOnePlace */
/* exported buildLandscape */

const MOST_TOKENS_ROOMY = 8;
const MOST_SEATS_ROOMY = 3;
const MOST_TOKENS_BUSY = 18;
const MOST_TOKENS_KEEPING_ROOM = 30;
const MOST_PLACES_WITH_ROUTES_DRAWN = 8;

/** @typedef {{land: HTMLElement, dock: HTMLElement, party: Party}} Site */

/**
 * Who must end at a place, or "" for nobody.
 * @param {number} place
 */
function goalWords(place) {
    /** @type {Crew} */
    const party = table.actors.map(({ goal }, actor) => [actor, goal?.[place] ?? 0]);
    const due = party.filter(([, count]) => count > 0);
    if (due.length && party.every(([actor, count]) => count === table.actors[actor].count)) return "goal";
    const wanted = [due.length ? crewWords(due) : "", table.boat.goal === place ? "the boat" : ""];
    return wanted.some(Boolean) ? `goal for ${wanted.filter(Boolean).join(", with ")}` : "";
}

/** @param {number} place @param {"near" | "far" | ""} bank @returns {Site} */
function makeSite(place, bank) {
    const goal = goalWords(place);
    const title = make("h2", "", table.places[place].name, " ", goal && make("span", "goal", `⚑ ${goal}`));
    const ground = make("div", "party");
    const land = make("div", bank ? `place bank ${bank}` : "place island", title, ground);
    const keepsRoom = bank !== "" && tokensAtOnePlace <= MOST_TOKENS_KEEPING_ROOM;
    return {
        land,
        dock: make("div", `dock ${bank}`),
        party: new Party(ground, { isCrew: false, keepsRoom }),
    };
}

/**
 * A slight bow keeps apart routes whose docks lie in one line.
 * @param {DOMPoint} a
 * @param {DOMPoint} b
 */
function arc(a, b) {
    const bow = 0.15;
    const x = (a.x + b.x) / 2 - (b.y - a.y) * bow;
    const y = (a.y + b.y) / 2 + (b.x - a.x) * bow;
    return `M${a.x} ${a.y}Q${x} ${y} ${b.x} ${b.y}`;
}

/** @param {Site[]} sites */
function drawRoutes(sites) {
    const origin = byId("scene").getBoundingClientRect();
    const points = sites.map(({ dock }) => {
        const { x, y, width, height } = dock.getBoundingClientRect();
        return new DOMPoint(x + width / 2 - origin.x, y + height / 2 - origin.y);
    });
    // A route that runs both ways is drawn once.
    const lines = table.places.flatMap(({ routes }, from) =>
        routes
            .filter((to) => to > from || !table.places[to].routes.includes(from))
            .map((to) => arc(points[from], points[to]))
    );
    byId("routes").setAttribute("d", lines.join(""));
}

/** @returns {Site[]} */
function buildLandscape() {
    const { length } = table.places;
    const goal = table.places.findIndex((_, place) => place > 0 && goalWords(place) === "goal");
    const far = goal > 0 ? goal : length - 1;
    const sites = table.places.map((_, place) =>
        makeSite(place, place === 0 ? "near" : place === far ? "far" : "")
    );

    byId("river").before(sites[0].land);
    byId("river").after(sites[far].land);
    byId("islands").before(sites[0].dock);
    byId("islands").after(sites[far].dock);
    for (const { land, dock } of sites.filter((_, place) => place !== 0 && place !== far))
        byId("islands").append(make("div", "harbour", land, dock));

    const scene = byId("scene");
    scene.classList.toggle("with-islands", length > 2);
    scene.style.setProperty("--river", `${Math.min(length - 1, 4)}fr`);
    const hasLongBoat = (table.boat.seats ?? 0) > MOST_SEATS_ROOMY;
    scene.classList.toggle("busy", tokensAtOnePlace > MOST_TOKENS_ROOMY || hasLongBoat || length > 2);
    scene.classList.toggle("crowded", tokensAtOnePlace > MOST_TOKENS_BUSY);
    if (length > 2 && length <= MOST_PLACES_WITH_ROUTES_DRAWN) {
        const observer = new ResizeObserver(() => drawRoutes(sites));
        for (const element of [scene, ...sites.map(({ dock }) => dock)]) observer.observe(element);
    }
    return sites;
}
