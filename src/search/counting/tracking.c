#include "search/counting/tracking.h"

#include "model/moves/transition.h"

#include <stdlib.h>

// Slots are tracked by the *group*: all those of a class, or one counter's. Classes are numbered first.
typedef VECTOR(uint32_t) SlotGroups;

// One thing that a crossing must pass, with the groups that it reads.
typedef struct {
    Term test;
    double values;
    SlotGroups groups;
} Condition;

typedef struct {
    Arena *arena;
    const Model *model;
    uint32_t *group_of; // for each term: 1 plus the group, if it is a slot's variable
    double most_values;
    VECTOR(Condition) conditions;
} Tracker;

static double group_values(const Model *model, uint32_t group) {
    if (group < model->classes.count)
        return class_placings(&model->classes.items[group]);
    return (double)model->puzzle->counters[group - model->classes.count].max + 1;
}

static uint32_t slot_group(const Tracker *t, uint32_t slot) {
    return t->group_of[t->model->slot_variables[slot]] - 1;
}

// Stops once the condition is too large to track.
static void gather_groups(Tracker *t, Term term, Condition *condition) {
    TermStore *terms = t->model->terms;
    const TermNode *node = term_node(terms, term);
    if (term_has_note(terms, term) || !(node->uses & (USES_STATE | USES_COUNTER)))
        return;
    term_set_note(terms, term, true);
    for (uint32_t i = 0; i < node->size && condition->values <= t->most_values; i++)
        gather_groups(t, node->parts[i].term, condition);
    if (node->op != TERM_VARIABLE)
        return;
    uint32_t group = t->group_of[term] - 1;
    for (size_t i = 0; i < condition->groups.count; i++)
        if (condition->groups.items[i] == group)
            return;
    if (PUSH(t->arena, &condition->groups, group))
        condition->values *= group_values(t->model, group);
}

// A test of one class alone only says that its crew is at hand, unless it is a rule at a place.
static void add_conditions(Tracker *t, Term test, bool is_at_places) {
    const TermNode *node = term_node(t->model->terms, test);
    for (uint32_t i = 0; node->op == TERM_AND && i < node->size && !budget_spent(t->arena->budget); i++)
        add_conditions(t, node->parts[i].term, is_at_places);
    if (node->op == TERM_AND || !(is_at_places || node->uses & USES_COUNTER))
        return;
    Condition condition = {.test = test, .values = 1};
    terms_start_pass(t->model->terms);
    gather_groups(t, test, &condition);
    if (condition.values <= t->most_values)
        (void)PUSH(t->arena, &t->conditions, condition);
}

static int compare_conditions(const void *a, const void *b) {
    const Condition *left = a, *right = b;
    if (left->values != right->values)
        return left->values < right->values ? -1 : 1;
    return (left->test > right->test) - (left->test < right->test);
}

static bool find_conditions(Tracker *t) {
    const Model *model = t->model;
    if (!(t->group_of = NEW(t->arena, uint32_t, model->terms->nodes.count)))
        return false;
    for (uint32_t k = 0; k < model->classes.count; k++)
        for (uint32_t type = 0, slot; type < model->classes.items[k].type_count; type++)
            if ((slot = class_slot(&model->classes.items[k], type)) != NO_SLOT)
                t->group_of[model->slot_variables[slot]] = k + 1;
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        if (model->counter_slots[i] != NO_SLOT)
            t->group_of[model->slot_variables[model->counter_slots[i]]] =
                (uint32_t)model->classes.count + i + 1;
    for (uint32_t from = 0; from < model->puzzle->place_count; from++) {
        add_conditions(t, places_test(t->arena, model, from), true);
        FOR_EACH_PLACE (to, model->puzzle->counter_count ? routes_from(model->puzzle, from) : 0) {
            Transition transition;
            if (!transition_build(t->arena, model, from, (uint32_t)to, EVERY_RULE, &transition))
                return false;
            add_conditions(t, transition.guard, false);
        }
    }
    if (t->conditions.count > 0)
        qsort(t->conditions.items, t->conditions.count, sizeof(Condition), compare_conditions);
    return !budget_stopped(t->arena->budget);
}

bool *choose_tracked_slots(Arena *arena, const Model *model, double most_values, double *values) {
    Tracker t = {.arena = arena, .model = model, .most_values = most_values};
    bool *is_chosen = NEW(arena, bool, model->classes.count + model->puzzle->counter_count);
    bool *tracked = NEW(arena, bool, model->slot_count);
    if (!is_chosen || !tracked || !find_conditions(&t))
        return NULL;
    *values = 1;
    for (size_t c = 0; c < t.conditions.count; c++) {
        const SlotGroups *groups = &t.conditions.items[c].groups;
        double with = *values;
        for (size_t i = 0; i < groups->count; i++)
            with *= is_chosen[groups->items[i]] ? 1 : group_values(model, groups->items[i]);
        for (size_t i = 0; with <= most_values && i < groups->count; i++)
            is_chosen[groups->items[i]] = true;
        *values = with <= most_values ? with : *values;
    }
    for (uint32_t slot = 0; slot < model->slot_count; slot++)
        tracked[slot] = is_chosen[slot_group(&t, slot)];
    return tracked;
}
