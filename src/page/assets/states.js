// Which crossings are legal, and which is best. A crossing is legal when the table lists its trip
// and the position that it leads to, so the page needs no list of moves for each state.
/* global allTrips, startPosition, moved, countAt */
/* global boatPlace, positionKey */
/* exported States */

class States {
    /** @param {StateRow[]} rows */
    constructor(rows) {
        /** @type {Map<string, StateRow>} */
        this.rows = new Map();
        /** @type {Position[]} */
        const positions = [];
        for (const row of rows) {
            const [parent, trip] = row;
            const position = parent < 0 ? startPosition() : moved(positions[parent], allTrips[trip]);
            positions.push(position);
            this.rows.set(positionKey(position), row);
        }
    }

    /** @param {Position} position */
    has(position) {
        return this.rows.has(positionKey(position));
    }

    /** @param {Position} position */
    legalTrips(position) {
        return allTrips.filter(
            (trip) =>
                trip.from === boatPlace(position) &&
                trip.before === position.reading &&
                trip.crew.every(([actor, count]) => count <= countAt(position, trip.from, actor)) &&
                this.has(moved(position, trip))
        );
    }

    /**
     * The trip for a crossing, if it is legal.
     * @param {Position} position
     * @param {Crew} crew
     * @param {number} to
     */
    legalTrip(position, crew, to) {
        return this.legalTrips(position).find((trip) => trip.to === to && `${trip.crew}` === `${crew}`);
    }

    /**
     * A best way on, whatever it costs; null if no goal can be reached. At a goal there is no `trip`.
     * @param {Position} position
     * @returns {?{trip?: Trip, crossings: number, cost: bigint}}
     */
    wayOn(position) {
        const row = this.rows.get(positionKey(position));
        if (!row) return null;
        const [, , best, crossings, cost] = row;
        return crossings < 0 ? null : { trip: allTrips[best], crossings, cost: BigInt(cost) };
    }
}
