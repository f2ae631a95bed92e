// A position: who is where, where the boat is, and what the counters hold. Only this file knows how one is
// laid out, and the other scripts ask through its functions.
/* global table */
/* exported startPosition, countAt, boatPlace, positionKey, moved, Journey */

/**
 * `counts` holds every actor's count at the first place, then at the second, and so on. `reading` indexes
 * the table's `readings`.
 * @typedef {{counts: number[], boat: number, reading: number}} Position
 */

/** @returns {Position} */
function startPosition() {
    const counts = table.places.flatMap((_, place) => table.actors.map((actor) => actor.start[place]));
    return { counts, boat: table.boat.start, reading: 0 };
}

/** @param {Position} position @param {number} place @param {number} actor */
function countAt(position, place, actor) {
    return position.counts[place * table.actors.length + actor];
}

/** @param {Position} position */
function boatPlace(position) {
    return position.boat;
}

/** @param {Position} position */
function positionKey({ counts, boat, reading }) {
    return `${boat} ${reading} ${counts}`;
}

/** @param {number[]} counts @param {Crew} crew @param {number} from @param {number} to */
function carry(counts, crew, from, to) {
    for (const [actor, count] of crew) {
        counts[from * table.actors.length + actor] -= count;
        counts[to * table.actors.length + actor] += count;
    }
}

/**
 * Where everyone would stand after a crossing, legal or not.
 * @param {Position} position
 * @param {{crew: Crew, to: number, after: number}} trip
 * @returns {Position}
 */
function moved(position, { crew, to, after }) {
    const counts = position.counts.slice();
    carry(counts, crew, position.boat, to);
    return { counts, boat: to, reading: after };
}

/** A list of trips from the start, and a point along it. */
class Journey {
    /** @param {Trip[]} trips */
    constructor(trips) {
        this.trips = trips;
        this.made = 0;
        this.cost = 0n;
        this.position = startPosition();
    }

    /**
     * Leaves the old position as it was, for whoever still draws it.
     * @param {number} made
     */
    seek(made) {
        const counts = this.position.counts.slice();
        let { boat, reading } = this.position;
        while (this.made < made) {
            const trip = this.trips[this.made++];
            carry(counts, trip.crew, trip.from, trip.to);
            this.cost += BigInt(trip.cost);
            boat = trip.to;
            reading = trip.after;
        }
        while (this.made > made) {
            const trip = this.trips[--this.made];
            carry(counts, trip.crew, trip.to, trip.from);
            this.cost -= BigInt(trip.cost);
            boat = trip.from;
            reading = trip.before;
        }
        this.position = { counts, boat, reading };
    }

    /** @param {Trip} trip */
    extend(trip) {
        this.trips.push(trip);
        this.seek(this.trips.length);
    }

    /** @param {number} length */
    shorten(length) {
        this.seek(length);
        this.trips.length = length;
    }
}
