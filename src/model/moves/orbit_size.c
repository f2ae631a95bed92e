#include "model/moves/orbit_size.h"

static void multiply_by_choices(mpz_t ways, int64_t among, int64_t chosen) {
    slow_assert(chosen >= 0 && chosen <= among);
    if (chosen == 0 || chosen == among)
        return;
    if (chosen == 1 || chosen == among - 1) {
        mpz_mul_ui(ways, ways, (unsigned long)among);
        return;
    }
    mpz_t choices;
    mpz_init(choices);
    mpz_bin_uiui(choices, (unsigned long)among, (unsigned long)chosen);
    mpz_mul(ways, ways, choices);
    mpz_clear(choices);
}

void orbit_size_of_state(const Model *model, const int64_t *values, mpz_t ways) {
    mpz_set_ui(ways, 1);
    for (size_t k = 0; model->symmetric && k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        int64_t left = sym_class->size;
        for (uint32_t type = 1; sym_class->distinct && type < sym_class->type_count; type++) {
            multiply_by_choices(ways, left, class_units(sym_class, values, type));
            left -= class_units(sym_class, values, type);
        }
    }
}

// Options of one type stand together, and each chooses among the units that those before it left.
void orbit_size_of_crew(const Model *model, const int64_t *values, uint32_t from, Crew crew, mpz_t ways) {
    mpz_set_ui(ways, 1);
    CrewOption previous = {.sym_class = UINT32_MAX};
    int64_t left = 0;
    for (uint32_t i = 0; model->symmetric && i < crew.size; i++) {
        const SymmetryClass *sym_class = &model->classes.items[model->options[crew.seats[i].actor].sym_class];
        if (!sym_class->distinct)
            continue;
        CrewOption option = model_option(model, from, crew.seats[i].actor);
        if (option.sym_class != previous.sym_class || option.type != previous.type)
            left = class_units(sym_class, values, option.type);
        multiply_by_choices(ways, left, crew.seats[i].count);
        left -= crew.seats[i].count;
        previous = option;
    }
}

const char *big_text(Arena *arena, const mpz_t number) {
    char *text = NEW(arena, char, mpz_sizeinbase(number, 10) + 2);
    return text ? mpz_get_str(text, 10, number) : NULL;
}
