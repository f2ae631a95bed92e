// Playing: the player fills the boat and rows, and the table says what comes of it.
/* global table, countAt, Journey, States, findReason, byId, onPress, setEnabled, counted, crewWords */
/* global placeName, resultWords, say, showGauges, showSteps, makeHerdFields, showRowButtons */
/* global showLegalMoves, sayRefused, sayTooDear, sayNoSolution, sayNoWayLeft, sayFinished, boatPlace */
/* exported Play */

class Play {
    /** @param {Scene} scene @param {NonNullable<Table["play"]>} play */
    constructor(scene, play) {
        this.scene = scene;
        this.checks = play.checks;
        this.states = new States(play.states);
        this.journey = new Journey([]);
        /** @type {Crew} */
        this.crew = [];
        this.hints = 0;
        /**
         * Where the last hint points, until the crew changes.
         * @type {?number}
         */
        this.hintedPlace = null;
        this.herds = makeHerdFields((actor, count) => this.seat(actor, count));

        scene.onTokenPress((actor, isAboard) => this.seat(actor, this.aboard(actor) + (isAboard ? -1 : 1)));
        onPress(byId("undo"), () => this.undo());
        onPress(byId("restart"), () => this.restart());
        onPress(byId("hint"), () => this.hint());
        onPress(byId("show-legal"), () => this.toggleLegalMoves());
    }

    enter() {
        this.show();
        if (this.journey.made > 0 || this.isSolved()) this.sayStanding("Carry on.");
        else say("", "Choose who goes in the boat, then row.", table.goal);
    }

    /** @param {string} key */
    pressKey(key) {
        const oars = [...byId("oars").querySelectorAll("button")];
        if (key === "u") byId("undo").click();
        else if (key === "h") byId("hint").click();
        else if (key === "r" && oars.length === 1) oars[0].click();
        else if (key === "r" && this.hintedPlace !== null) this.row(this.hintedPlace);
        else if (key === "r")
            oars[(oars.findIndex((oar) => oar.matches(":focus")) + 1) % oars.length]?.focus();
    }

    /** @param {number} actor */
    aboard(actor) {
        return this.crew.find(([member]) => member === actor)?.[1] ?? 0;
    }

    /** @param {bigint | string} cost On top of the cost so far. */
    canAfford(cost) {
        const { maxCost } = table.boat;
        return maxCost === null || this.journey.cost + BigInt(cost) <= BigInt(maxCost);
    }

    /** A best way on, if any is left. */
    wayOn() {
        const way = this.states.wayOn(this.journey.position);
        return way && this.canAfford(way.cost) ? way : null;
    }

    isSolved() {
        return this.wayOn()?.crossings === 0;
    }

    /**
     * Puts so many of an actor in the boat, or as many as there are and will fit.
     * @param {number} actor
     * @param {number} wanted
     */
    seat(actor, wanted) {
        const { position } = this.journey;
        const others = this.crew.filter(([member]) => member !== actor);
        const free = others.reduce((seats, [, count]) => seats - count, table.boat.seats ?? Infinity);
        const count = Math.min(wanted, free, countAt(position, boatPlace(position), actor));
        if (count > 0) others.push([actor, count]);
        this.crew = others.sort(([a], [b]) => a - b);
        this.hintedPlace = null;
        this.show();
        if (wanted > free)
            say("warning", "The boat is full.", `It has ${counted(table.boat.seats ?? 0, "seat")}.`);
        else this.sayStanding(`In the boat: ${crewWords(this.crew)}.`);
    }

    /** @param {number} to */
    row(to) {
        const { position } = this.journey;
        const trip = this.states.legalTrip(position, this.crew, to);
        if (!this.states.has(position)) {
            // Only a start that breaks a rule is missing from the table.
            sayNoSolution();
        } else if (!trip) {
            const reason = findReason(this.checks, position, this.crew, to);
            this.scene.show({ ...this.frame(), reason, to });
            sayRefused(reason);
        } else if (!this.canAfford(trip.cost)) {
            sayTooDear(this.journey.cost + BigInt(trip.cost));
        } else {
            this.cross(trip);
        }
    }

    /** @param {Trip} trip */
    cross(trip) {
        const before = this.journey.position;
        this.journey.extend(trip);
        this.crew = [];
        this.hintedPlace = null;
        this.scene.sail(before, trip, this.frame());
        this.showPanels();
        this.sayStanding(`Crossed to ${placeName(trip.to)} with ${crewWords(trip.crew)}.`);
    }

    /** Empties the boat or, if it is empty, takes back the last crossing. */
    undo() {
        this.goBackTo(this.journey.made - (this.crew.length ? 0 : 1));
        this.sayStanding(`Undone. The boat is at ${placeName(boatPlace(this.journey.position))}.`);
    }

    restart() {
        this.hints = 0;
        this.goBackTo(0);
        this.enter();
    }

    /** @param {number} made */
    goBackTo(made) {
        this.journey.shorten(made);
        this.crew = [];
        this.hintedPlace = null;
        this.show();
    }

    hint() {
        const way = this.wayOn();
        if (!table.best) {
            sayNoSolution();
        } else if (!way?.trip) {
            this.sayStanding("");
        } else {
            const { crew, to } = way.trip;
            if (this.hintedPlace === null) this.hints++;
            this.crew = crew;
            this.hintedPlace = to;
            this.show();
            const detail = `From here the best way takes ${resultWords(way.crossings, way.cost)}.`;
            say("", `Hint: row to ${placeName(to)} with ${crewWords(crew)}.`, detail);
        }
    }

    /**
     * A puzzle that never had a solution keeps that secret until it is asked.
     * @param {string} news
     */
    sayStanding(news) {
        const way = this.states.wayOn(this.journey.position);
        if (this.isSolved()) sayFinished(this.journey, this.hints);
        else if (table.best && !this.wayOn()) sayNoWayLeft(way && this.journey.cost + way.cost);
        else say("", news, table.goal);
    }

    /** @returns {Frame} */
    frame() {
        const isSolved = this.isSolved();
        return { position: this.journey.position, crew: this.crew, isLive: !isSolved, isSolved };
    }

    show() {
        this.scene.show(this.frame());
        this.showPanels();
    }

    showPanels() {
        const { made, position } = this.journey;
        const isOver = this.isSolved();
        showGauges(this.journey);
        showSteps("Your moves", this.journey);
        const { routes } = table.places[boatPlace(position)];
        showRowButtons(routes, this.hintedPlace, !isOver, (to) => this.row(to));
        if (!byId("legal").hidden) {
            const legal = isOver ? [] : this.states.legalTrips(position);
            showLegalMoves(
                legal.filter(({ cost }) => this.canAfford(cost)),
                (trip) => this.cross(trip)
            );
        }
        for (const { actor, field } of this.herds) field.value = `${this.aboard(actor)}`;
        for (const id of ["undo", "restart"]) setEnabled(byId(id), made > 0 || this.crew.length > 0);
        setEnabled(byId("hint"), !isOver);
    }

    toggleLegalMoves() {
        const list = byId("legal");
        list.hidden = !list.hidden;
        byId("show-legal").setAttribute("aria-expanded", `${!list.hidden}`);
        this.showPanels();
        list.scrollIntoView({ block: "nearest" });
    }
}
