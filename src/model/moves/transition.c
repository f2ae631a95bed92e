// Each law speaks of "the party". To apply it, its variables are replaced by what a *view* makes of
// them: the crew, or those at one place before or after a crossing.
#include "model/moves/transition.h"

// A state as terms: how many units have each type, class by class, and each counter's value.
typedef struct {
    Term **units;
    Term *counters;
} SymbolicState;

static Term units_before(const Model *model, const SymmetryClass *sym_class, uint32_t type) {
    if (class_slot(sym_class, type) != NO_SLOT)
        return model->slot_variables[class_slot(sym_class, type)];
    size_t begin = term_begin(model->terms);
    for (uint32_t other = 1; other < sym_class->type_count; other++)
        term_push(model->terms, model->slot_variables[class_slot(sym_class, other)], -1);
    return term_finish(model->terms, TERM_SUM, begin, sym_class->size);
}

static Term counter_before(const Model *model, uint32_t counter) {
    uint32_t slot = model->counter_slots[counter];
    return slot == NO_SLOT ? TERM_FALSE : model->slot_variables[slot];
}

static bool symbolic_state_before(Arena *arena, const Model *model, SymbolicState *symbolic) {
    symbolic->units = NEW(arena, Term *, model->classes.count);
    symbolic->counters = NEW(arena, Term, model->puzzle->counter_count);
    Term *units = NEW(arena, Term, model->slot_count + model->classes.count);
    if (!symbolic->units || !symbolic->counters || !units)
        return false;
    for (size_t k = 0; k < model->classes.count; k++) {
        symbolic->units[k] = units;
        for (uint32_t type = 0; type < model->classes.items[k].type_count; type++)
            *units++ = units_before(model, &model->classes.items[k], type);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        symbolic->counters[i] = counter_before(model, i);
    return true;
}

static uint32_t pattern_of(const SymmetryClass *sym_class, uint32_t type, uint32_t present) {
    return type / sym_class->placings << sym_class->actor_width | present;
}

static void add_to_pattern(TermStore *terms, const SymmetryClass *sym_class, uint32_t pattern, int64_t factor,
                           Term units) {
    Term variable = sym_class->patterns[pattern];
    if (variable != NO_TERM)
        term_set_note(terms, variable, term_add(terms, term_node(terms, variable)->note, factor, units));
}

static void start_view(const Model *model, bool has_boat) {
    terms_start_pass(model->terms);
    term_set_note(model->terms, model->constraints.boat, has_boat);
    for (size_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        for (uint32_t pattern = 0; pattern < class_pattern_count(sym_class); pattern++)
            if (sym_class->patterns[pattern] != NO_TERM)
                term_set_note(model->terms, sym_class->patterns[pattern], TERM_FALSE);
    }
}

static Term broken_at(const Model *model, Term constraint, const SymbolicState *symbolic, uint32_t place,
                      uint32_t boat) {
    if (constraint == TERM_FALSE)
        return constraint;
    start_view(model, place == boat);
    for (size_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        for (uint32_t type = 0; type < sym_class->type_count; type++)
            add_to_pattern(model->terms, sym_class,
                           pattern_of(sym_class, type, type_present(model, sym_class, type, place)), 1,
                           symbolic->units[k][type]);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        term_set_note(model->terms, model->constraints.counters[i], symbolic->counters[i]);
    return term_substitute(model->terms, constraint);
}

// Until the next pass, term_substitute() gives any constraint as it holds in the boat.
static void view_crew(const Model *model, uint32_t from, uint32_t to) {
    TermStore *terms = model->terms;
    start_view(model, true);
    for (size_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        if (sym_class->memories == 1)
            add_to_pattern(terms, sym_class, 0, sym_class->size, TERM_TRUE);
        for (uint32_t type = 0; sym_class->memories > 1 && type < sym_class->type_count; type++)
            add_to_pattern(terms, sym_class, pattern_of(sym_class, type, 0), 1,
                           units_before(model, sym_class, type));
    }
    for (uint32_t i = 0; i < model->option_count; i++) {
        CrewOption option = model->options[i];
        const SymmetryClass *sym_class = &model->classes.items[option.sym_class];
        add_to_pattern(terms, sym_class, pattern_of(sym_class, option.type, option.boarding), 1,
                       model->option_variables[i]);
        add_to_pattern(terms, sym_class, pattern_of(sym_class, option.type, 0), -1,
                       model->option_variables[i]);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        term_set_note(terms, model->constraints.counters[i], counter_before(model, i));
    for (uint32_t place = 0; place < model->puzzle->place_count; place++) {
        term_set_note(terms, model->constraints.from[place], place == from);
        term_set_note(terms, model->constraints.to[place], place == to);
    }
}

Term crew_test(const Model *model, size_t constraint, uint32_t from, uint32_t to) {
    TermStore *terms = model->terms;
    view_crew(model, from, to);
    size_t begin = term_begin(terms);
    term_push(terms, term_not(terms, term_substitute(terms, model->constraints.list[constraint])), 1);
    for (size_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        if (sym_class->option_count == 1)
            continue;
        size_t sailing = term_begin(terms);
        for (uint32_t i = 0; i < sym_class->option_count; i++)
            term_push(terms, model->option_variables[sym_class->first_option + i], -1);
        term_push(terms, term_finish(terms, TERM_AT_LEAST, sailing, -sym_class->size), 1);
    }
    return term_finish(terms, TERM_AND, begin, 0);
}

// Slots can also hold values that are no state's, such as one actor at two places.
static Term each_unit_once(const Model *model) {
    TermStore *terms = model->terms;
    size_t begin = term_begin(terms);
    for (size_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        size_t all = term_begin(terms);
        for (uint32_t type = 0; type < sym_class->type_count; type++)
            term_push(terms, units_before(model, sym_class, type), 1);
        term_push(terms, term_equals(terms, term_finish(terms, TERM_SUM, all, 0), sym_class->size), 1);
        term_push(terms, term_at_least(terms, units_before(model, sym_class, 0), 0), 1);
    }
    return term_finish(terms, TERM_AND, begin, 0);
}

Term places_test(Arena *arena, const Model *model, uint32_t boat) {
    TermStore *terms = model->terms;
    SymbolicState symbolic;
    if (!symbolic_state_before(arena, model, &symbolic))
        return TERM_FALSE;
    size_t begin = term_begin(terms);
    for (uint32_t place = 0; place < model->puzzle->place_count; place++)
        term_push(terms,
                  term_not(terms, broken_at(model, model->constraints.list[CONSTRAINT_FIRST_PLACE + place],
                                            &symbolic, place, boat)),
                  1);
    return term_finish(terms, TERM_AND, begin, 0);
}

Term legal_state_test(Arena *arena, const Model *model, uint32_t boat) {
    Term places = places_test(arena, model, boat);
    return term_pair(model->terms, TERM_AND, places, each_unit_once(model));
}

static Term slots_match(const Model *model, const Term *slots, const Goal *goal) {
    size_t begin = term_begin(model->terms);
    for (uint32_t i = 0; i < model->slot_count; i++)
        if (goal->slots[i] != ANY_VALUE)
            term_push(model->terms, term_equals(model->terms, slots[i], goal->slots[i]), 1);
    return term_finish(model->terms, TERM_AND, begin, 0);
}

Term goal_test(const Model *model, const Goal *goal) {
    Term matches = slots_match(model, model->slot_variables, goal);
    return term_pair(model->terms, TERM_AND, matches, each_unit_once(model));
}

Term transition_ends_at(const Model *model, const Transition *transition, const Goal *goal) {
    return goal_allows_boat_at(goal, transition->to) ? slots_match(model, transition->next_slots, goal)
                                                     : TERM_FALSE;
}

static void push_in_range(TermStore *terms, Term value, int64_t max, Term unless) {
    Term not_below = term_at_least(terms, value, 0);
    Term within = term_pair(terms, TERM_AND, not_below, term_at_most(terms, value, max));
    term_push(terms, term_pair(terms, TERM_OR, unless, within), 1);
}

// Adds units to `landed` under the type that their counters will give them, and pushes the test
// that those stay in range.
static void land(const Model *model, const SymmetryClass *sym_class, CrewOption option, uint32_t to,
                 Term units, Term *landed) {
    TermStore *terms = model->terms;
    uint32_t placing = type_moved(model, option.type, option.boarding, to) % sym_class->placings;
    Term memory = TERM_FALSE;
    for (uint32_t i = 0; i < sym_class->counter_width; i++) {
        Term next = term_substitute(
            terms,
            sym_class
                ->nexts[pattern_of(sym_class, option.type, option.boarding) * sym_class->counter_width + i]);
        push_in_range(terms, next, model->puzzle->counters[sym_class->counters[i]].max,
                      term_at_most(terms, units, 0));
        memory = term_add(terms, memory, class_memory_step(sym_class, model->puzzle, i), next);
    }
    Interval memories = term_node(terms, memory)->range;
    for (int64_t each = greatest(memories.low, 0); each <= least(memories.high, sym_class->memories - 1);
         each++) {
        Term *count = &landed[each * sym_class->placings + placing];
        Term arriving = memories.low == memories.high
                            ? units
                            : term_if(terms, term_equals(terms, memory, each), units, TERM_FALSE);
        *count = term_add(terms, *count, 1, arriving);
    }
}

// Takes the crew out of `units`, and pushes the tests that it was there.
static void embark(const Model *model, const SymmetryClass *sym_class, uint32_t from, Term *units) {
    TermStore *terms = model->terms;
    for (uint32_t i = sym_class->first_option, end = i + sym_class->option_count; i < end; i++) {
        uint32_t type = model_option(model, from, i).type;
        units[type] = term_add(terms, units[type], -1, model->option_variables[i]);
        if (i + 1 == end || model->options[i + 1].type != model->options[i].type)
            term_push(terms, term_at_least(terms, units[type], 0), 1);
    }
}

// Turns the state before a crossing into the one after, under the crew's view.
static bool cross(Arena *arena, const Model *model, uint32_t from, uint32_t to, SymbolicState *symbolic) {
    for (uint32_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        Term *staying = symbolic->units[k];
        if (sym_class->counter_width && !(symbolic->units[k] = NEW(arena, Term, sym_class->type_count)))
            return false;
        for (uint32_t type = 0; sym_class->counter_width && type < sym_class->type_count; type++)
            land(model, sym_class, (CrewOption){k, type, 0}, to, staying[type], symbolic->units[k]);
        for (uint32_t i = sym_class->first_option; i < sym_class->first_option + sym_class->option_count; i++)
            land(model, sym_class, model_option(model, from, i), to, model->option_variables[i],
                 symbolic->units[k]);
    }
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++) {
        symbolic->counters[i] = term_substitute(model->terms, model->constraints.nexts[i]);
        push_in_range(model->terms, symbolic->counters[i], model->puzzle->counters[i].max, TERM_FALSE);
    }
    return true;
}

static void pack_symbolic_state(Arena *arena, const Model *model, const SymbolicState *symbolic,
                                Transition *transition) {
    Term *words = transition->next_words = NEW(arena, Term, model->width);
    Term *values = transition->next_slots = NEW(arena, Term, model->slot_count);
    if (!words || !values)
        return;
    for (size_t k = 0; k < model->classes.count; k++)
        for (uint32_t type = 0; type < model->classes.items[k].type_count; type++)
            if (class_slot(&model->classes.items[k], type) != NO_SLOT)
                values[class_slot(&model->classes.items[k], type)] = symbolic->units[k][type];
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        if (model->counter_slots[i] != NO_SLOT)
            values[model->counter_slots[i]] = symbolic->counters[i];
    for (uint32_t word = 0, slot = 0; word < model->width; word++) {
        size_t begin = term_begin(model->terms);
        for (; slot < model->slot_count && model->slots[slot].word == word; slot++)
            term_push(model->terms, values[slot], (int64_t)slot_step(&model->slots[slot]));
        words[word] =
            term_finish(model->terms, TERM_SUM, begin, (int64_t)model_boat_bits(model, transition->to, word));
    }
}

// The state before was legal, so away from the two ends only counters can break a rule.
static Term any_place_broken(const Model *model, const SymbolicState *after, uint32_t from, uint32_t to,
                             uint32_t rule) {
    size_t begin = term_begin(model->terms);
    for (uint32_t place = 0; place < model->puzzle->place_count; place++) {
        Term constraint = rule == EVERY_RULE ? model->constraints.list[CONSTRAINT_FIRST_PLACE + place]
                                             : constraint_of_rule(&model->constraints, rule);
        bool holds = rule == EVERY_RULE || place_set_has(model->puzzle->rules[rule].places, place);
        if (holds &&
            (place == from || place == to || term_node(model->terms, constraint)->uses & USES_COUNTER))
            term_push(model->terms, broken_at(model, constraint, after, place, to), 1);
    }
    return term_finish(model->terms, TERM_OR, begin, 0);
}

// Crews are listed with the state left open, so the parts of their test that read it are not settled.
static void push_unsettled(TermStore *terms, Term test) {
    TermNode node = *term_node(terms, test);
    for (uint32_t i = 0; node.op == TERM_AND && i < node.size; i++)
        push_unsettled(terms, node.parts[i].term);
    if (node.op != TERM_AND && node.uses & (USES_STATE | USES_COUNTER))
        term_push(terms, test, 1);
}

bool transition_build(Arena *arena, const Model *model, uint32_t from, uint32_t to, uint32_t rule,
                      Transition *transition) {
    TermStore *terms = model->terms;
    SymbolicState symbolic;
    if (!symbolic_state_before(arena, model, &symbolic))
        return false;
    transition->to = to;
    transition->crew_test =
        crew_test(model, rule == EVERY_RULE ? CONSTRAINT_BOAT_BROKEN : CONSTRAINT_OWN_BROKEN, from, to);
    transition->cost = term_substitute(terms, model->constraints.list[CONSTRAINT_COST]);
    bool blocks_aboard = rule != EVERY_RULE && model->puzzle->rules[rule].in_boat;
    Term broken_aboard =
        blocks_aboard ? term_substitute(terms, constraint_of_rule(&model->constraints, rule)) : TERM_FALSE;
    size_t guard = term_begin(terms);
    push_unsettled(terms, transition->crew_test);
    for (size_t k = 0; k < model->classes.count; k++)
        embark(model, &model->classes.items[k], from, symbolic.units[k]);
    Term can_embark = term_finish(terms, TERM_AND, guard, 0);
    size_t landing = term_begin(terms);
    if (!cross(arena, model, from, to, &symbolic))
        return false;
    Term in_range = term_finish(terms, TERM_AND, landing, 0);
    Term broken = any_place_broken(model, &symbolic, from, to, rule);
    Term lands = term_pair(terms, TERM_AND, in_range, rule == EVERY_RULE ? term_not(terms, broken) : broken);
    transition->can_land = term_pair(terms, TERM_AND, can_embark, in_range);
    transition->guard =
        term_pair(terms, TERM_AND, can_embark, term_pair(terms, TERM_OR, broken_aboard, lands));
    pack_symbolic_state(arena, model, &symbolic, transition);
    return !budget_spent(arena->budget);
}

void transition_restrict(TermStore *terms, Transition *transition, Term test) {
    bool reads_state = term_node(terms, test)->uses & (USES_STATE | USES_COUNTER);
    Term *whole = reads_state ? &transition->guard : &transition->crew_test;
    *whole = term_pair(terms, TERM_AND, *whole, test);
}

uint64_t transitions_work(const Model *model) {
    enum { TERM_WORK = 300 };
    return (uint64_t)route_count(model->puzzle) * model->term_count * TERM_WORK;
}
