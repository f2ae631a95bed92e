#include "load/resolve.h"

#include "load/attributes.h"
#include "load/fields.h"
#include "load/parser.h"
#include "load/symbols.h"
#include "load/usage.h"

const Variable member_number = {.name = {"i", 1}};

typedef struct {
    Loader *loader;
    const Node *node;
    Scope scope;
} Resolver;

#define REFUSE(resolver, where, ...)                                                                         \
    mistake_in(&(resolver)->loader->mistakes, (resolver)->node, (where), __VA_ARGS__)

static bool resolve(const Resolver *resolver, Term *term);

// The parser's terms are this file's to finish.
static Term *operand_of(Term *term, size_t index) {
    return (Term *)&term->operands[index];
}

static bool become_leaf(Term *term, TermKind kind, uint32_t index) {
    term->kind = (uint8_t)kind;
    term->index = index;
    term->arity = 0;
    term->is_constant = kind == TERM_PARAM || kind == TERM_VARIABLE;
    return true;
}

static bool resolve_operands(const Resolver *resolver, Term *term) {
    bool resolved = term->is_constant = true;
    for (size_t i = 0; i < term->arity && may_go_on(resolver->loader); i++) {
        resolved &= resolve(resolver, operand_of(term, i));
        term->is_constant &= term->operands[i].is_constant;
    }
    return resolved && !is_halted(resolver->loader);
}

static Resolver for_constants(const Resolver *resolver, const char *what) {
    return (Resolver){resolver->loader, resolver->node, {what, SEES_CONSTANTS, resolver->scope.variables}};
}

static bool may_see_party(const Resolver *resolver, Slice written, const char *kind) {
    return resolver->scope.sight >= SEES_PARTY ||
           REFUSE(resolver, written.text,
                  "`%s` is %s, but %s is a constant, made of numbers, params and `for` variables",
                  excerpt(written).text, kind, resolver->scope.what);
}

// What a name stands for: a variable, a symbol, or after a mistake neither.
typedef struct {
    const Variable *variable;
    Symbol *symbol;
} Meaning;

static Meaning find_meaning(const Resolver *resolver, Slice name) {
    const Variable *in_other_case = NULL;
    size_t fits = 0;
    for (const Variable *variable = resolver->scope.variables; variable; variable = variable->outer) {
        if (slices_equal(variable->name, name))
            return (Meaning){.variable = variable};
        if (slices_equal_in_any_case(variable->name, name) && may_change_case(name)) {
            in_other_case = variable;
            fits++;
        }
    }
    Symbol *symbol = find_symbol(resolver->loader, name);
    if (fits == 0 || (symbol && slices_equal(symbol->name, name)))
        return (Meaning){.symbol = symbol};
    bool is_only_fit = fits == 1 && namespace_find(&resolver->loader->symbol_names, name) == NO_ENTRY;
    return (Meaning){.variable = is_only_fit ? in_other_case : NULL};
}

static Meaning look_up(const Resolver *resolver, Slice written) {
    Loader *loader = resolver->loader;
    Slice name = composed(loader->arena, written);
    Meaning meaning = find_meaning(resolver, name);
    const Symbol *hidden = meaning.variable == &member_number ? find_symbol(loader, name) : NULL;
    if (hidden) {
        REFUSE(resolver, written.text,
               "in a family `i` is the member's number, which may not hide %s `i`: rename that",
               kind_of_symbol(hidden));
        return (Meaning){0};
    }
    if (!meaning.variable && !meaning.symbol) {
        Nearest nearest = nearest_to(name);
        for (const Variable *variable = resolver->scope.variables; variable; variable = variable->outer)
            consider_name(loader, &nearest, variable->name);
        report_unknown(loader, resolver->node, written.text, nearest, ANY_KIND);
    }
    return meaning.symbol && meaning.symbol->is_broken ? (Meaning){0} : meaning;
}

static bool resolve_reserved_word(const Resolver *resolver, Term *term, Slice word) {
    if (is_word(word, "all"))
        return may_see_party(resolver, word, "the size of a party") &&
               become_leaf(term, TERM_TALLY, TALLY_ALL);
    if (is_word(word, "boat"))
        return may_see_party(resolver, word, "a test of a party") && become_leaf(term, TERM_BOAT, 0);
    if (is_word(word, "from") || is_word(word, "to"))
        return REFUSE(resolver, word.text,
                      "`%s` stands only before `==` or `!=` and a place, as in `%s == left`",
                      excerpt(word).text, excerpt(word).text);
    if (is_word(word, "others"))
        return REFUSE(resolver, word.text,
                      "`others` stands only in the list of `together` or `outnumber`: in an expression, "
                      "subtract from `all`");
    return REFUSE(resolver, word.text, "`%s` is a reserved word for `%s`, and has no value here",
                  excerpt(word).text, is_word(word, "any") ? "goal" : "where");
}

static bool resolve_symbol(const Resolver *resolver, Term *term, Slice written, Symbol *symbol) {
    note_use(resolver->loader, symbol);
    if (symbol->kind == SYMBOL_PARAM) {
        if (symbol->index >= resolver->loader->visible_params)
            return REFUSE(resolver, written.text,
                          "`%s` has no value yet: a param may use only earlier params",
                          excerpt(written).text);
        return become_leaf(term, TERM_PARAM, symbol->index);
    }
    if (symbol->kind == SYMBOL_PLACE)
        return REFUSE(
            resolver, written.text,
            "`%s` is a place, which has no value: write `from == %s` or `to == %s`, or give a rule `where`",
            excerpt(written).text, excerpt(written).text, excerpt(written).text);
    if (!may_see_party(resolver, written, kind_of_symbol(symbol)))
        return false;
    if (!symbol->is_defined)
        return REFUSE(resolver, written.text,
                      "`%s` has no members yet: a group may hold only actors and earlier groups",
                      excerpt(written).text);
    if (symbol->kind == SYMBOL_COUNTER && symbol->is_family)
        return REFUSE(resolver, written.text,
                      "`%s` is a family of counters, which needs an index, as in `%s(i)`",
                      excerpt(written).text, excerpt(written).text);
    if (symbol->kind == SYMBOL_GROUP || symbol->is_family)
        return become_leaf(term, TERM_TALLY, symbol->tally);
    return become_leaf(term, symbol->kind == SYMBOL_ACTOR ? TERM_ACTOR : TERM_COUNTER, symbol->index);
}

static bool resolve_name(const Resolver *resolver, Term *term) {
    Slice written = term_name(term);
    if (word_index(written, reserved_words) >= 0)
        return resolve_reserved_word(resolver, term, written);
    Meaning meaning = look_up(resolver, written);
    if (meaning.variable)
        return become_leaf(term, TERM_VARIABLE, meaning.variable->slot);
    return meaning.symbol && resolve_symbol(resolver, term, written, meaning.symbol);
}

static bool resolve_member(const Resolver *resolver, Term *term, Slice written) {
    Meaning meaning = {0};
    bool is_reserved = word_index(written, reserved_words) >= 0;
    if (!is_reserved)
        meaning = look_up(resolver, written);
    if (!is_reserved && !meaning.variable && !meaning.symbol)
        return false;
    Symbol *family = meaning.symbol;
    if (family && family->kind > SYMBOL_PLACE && !may_see_party(resolver, written, kind_of_symbol(family)))
        return false;
    if (family && family->kind == SYMBOL_ACTOR && !family->is_family &&
        blame_misspelt_key(resolver->loader, family, "family")) {
        family->is_broken = true;
        return false;
    }
    if (!family || !family->is_family)
        return REFUSE(resolver, written.text,
                      "`%s` takes no brackets: only a family, declared with `family: n`, has members",
                      excerpt(written).text);
    if (term->arity != 1)
        return REFUSE(resolver, written.text, "a member has one index, as in `%s(1)`", excerpt(written).text);
    term->kind = family->kind == SYMBOL_ACTOR ? TERM_MEMBER : TERM_COUNTER_MEMBER;
    term->index = family->index;
    term->members = family->size;
    Resolver index = for_constants(resolver, "an index");
    return resolve(&index, operand_of(term, 0));
}

static bool resolve_range(const Resolver *resolver, Term *range, Variable *variable) {
    const Variable *outer = resolver->scope.variables;
    Slice written = term_text(&range->operands[0]);
    *variable = (Variable){composed(resolver->loader->arena, written), outer ? outer->slot + 1 : 0, outer};
    become_leaf(operand_of(range, 0), TERM_VARIABLE, variable->slot);
    Resolver ends = for_constants(resolver, "the end of a range");
    bool resolved = resolve_operands(&ends, range);
    if (word_index(written, reserved_words) >= 0)
        return REFUSE(resolver, written.text, "`%s` is a reserved word, so it cannot name a variable",
                      excerpt(written).text);
    Meaning hidden = find_meaning(resolver, variable->name);
    if (hidden.variable && slices_equal(hidden.variable->name, variable->name))
        return REFUSE(resolver, written.text,
                      "`%s` is already a variable here, which this one may not hide: choose another name",
                      excerpt(written).text);
    if (hidden.symbol && slices_equal(hidden.symbol->name, variable->name))
        return REFUSE(resolver, written.text,
                      "`%s` is %s, which a variable may not hide: choose another name", excerpt(written).text,
                      kind_of_symbol(hidden.symbol));
    return resolved;
}

static bool resolve_repetition(const Resolver *resolver, Term *term) {
    Variable variable;
    bool resolved = resolve_range(resolver, operand_of(term, 1), &variable);
    Resolver inner = *resolver;
    inner.scope.variables = &variable;
    resolved &= resolve(&inner, operand_of(term, 0));
    term->is_constant = term->operands[0].is_constant;
    return resolved;
}

static bool resolve_attribute(const Resolver *resolver, Term *term, TermKind kind) {
    uint32_t tally;
    const char *needed_by = resolver->scope.sight == SEES_COST ? "`cost`" : NULL;
    return may_see_party(resolver, term_text(term), "a measure of a party") &&
           read_attribute(resolver->loader, resolver->node, term_name(&term->operands[0]), needed_by,
                          &tally) &&
           become_leaf(term, kind, tally);
}

static bool resolve_call(const Resolver *resolver, Term *term) {
    enum { SUM, MAX, MIN, ABS };
    static const char *const functions[] = {"sum", "max", "min", "abs", NULL};
    Slice written = term_name(term);
    int function = word_index(written, functions);
    if (function < 0)
        return resolve_member(resolver, term, written);
    if (function == ABS) {
        term->kind = TERM_ABS;
        return term->arity == 1 ? resolve_operands(resolver, term)
                                : REFUSE(resolver, written.text, "`abs` takes one value, as in `abs(X)`");
    }
    if (term->arity == 2 && term->operands[1].kind == TERM_RANGE) {
        term->kind = (uint8_t)(TERM_RANGE_SUM + function);
        return resolve_repetition(resolver, term);
    }
    if (term->arity == 1 && term->operands[0].kind == TERM_NAME)
        return resolve_attribute(resolver, term, (TermKind)(TERM_ATTRIBUTE_SUM + function));
    if (term->arity == 1 || function == SUM)
        return REFUSE(
            resolver, written.text,
            "`%s` takes an attribute, as in `%s(weight)`, or a range, as in `%s(X for i in 1..n)`%s",
            functions[function], functions[function], functions[function],
            function == SUM ? "; values are added with `+`" : ", or two values");
    term->kind = function == MAX ? TERM_MAX : TERM_MIN;
    return resolve_operands(resolver, term);
}

static bool is_bare_word(const Term *term, const char *word) {
    return term->kind == TERM_NAME && is_word(term_name(term), word);
}

static bool is_end_of_crossing(const Term *term) {
    return is_bare_word(term, "from") || is_bare_word(term, "to");
}

static bool resolve_end_test(const Resolver *resolver, Term *term) {
    const Term *end = &term->operands[0], *place = &term->operands[1];
    Phrase word = excerpt(term_name(end));
    if (resolver->scope.sight < SEES_CROSSING)
        return REFUSE(
            resolver, end->text,
            "`%s` is an end of the crossing, known only in `cost`, `next`, and rules with `where: boat`",
            word.text);
    Slice name =
        place->kind == TERM_NAME ? composed(resolver->loader->arena, term_name(place)) : (Slice){"", 0};
    const Symbol *symbol = find_symbol(resolver->loader, name);
    if (!symbol && name.size > 0 && !is_end_of_crossing(place))
        return report_unknown(resolver->loader, resolver->node, place->text, nearest_to(name), SYMBOL_PLACE);
    if (!symbol || symbol->kind != SYMBOL_PLACE)
        return REFUSE(resolver, place->text, "`%s` can be compared only with a place", word.text);
    int kind = (is_bare_word(end, "from") ? TERM_FROM_IS : TERM_TO_IS) + (term->kind == TERM_NOT_EQUAL);
    return become_leaf(term, (TermKind)kind, symbol->index);
}

static bool is_bare_number(const Term *term) {
    return term->kind == TERM_NUMBER || (term->kind == TERM_NEGATE && is_bare_number(term->operands));
}

// The number in a comparison like its neighbour's: `lion == 3` for `lion == 2 or 3`.
static Phrase full_comparison(const Term *neighbour, Slice number) {
    static const char *const signs[] = {"<", "<=", ">", ">=", "==", "!="};
    if (neighbour->kind < TERM_LESS || neighbour->kind > TERM_NOT_EQUAL)
        return phrase("X == %s", excerpt(number).text);
    bool is_on_left = is_bare_number(&neighbour->operands[0]);
    return phrase("%s %s %s", excerpt(is_on_left ? number : term_text(&neighbour->operands[0])).text,
                  signs[neighbour->kind - TERM_LESS],
                  excerpt(is_on_left ? term_text(&neighbour->operands[1]) : number).text);
}

static bool check_sides(const Resolver *resolver, const Term *term) {
    for (size_t i = 0; i < term->arity; i++) {
        const Term *side = &term->operands[i];
        if (is_bare_number(side))
            return REFUSE(
                resolver, side->text,
                "a bare number as a side of `%s` is compared with nothing: write the test in full, as in "
                "`%s`, or remove it",
                term->kind == TERM_OR ? "or" : "and",
                full_comparison(i > 0 ? side - 1 : side + 1, term_text(side)).text);
    }
    return true;
}

static bool resolve(const Resolver *resolver, Term *term) {
    if ((term->kind == TERM_AND || term->kind == TERM_OR) && !check_sides(resolver, term))
        return false;
    if (term->kind == TERM_NAME)
        return resolve_name(resolver, term);
    if (term->kind == TERM_CALL)
        return resolve_call(resolver, term);
    bool tests_equality = term->kind == TERM_EQUAL || term->kind == TERM_NOT_EQUAL;
    if (tests_equality && is_end_of_crossing(&term->operands[0]))
        return resolve_end_test(resolver, term);
    if (tests_equality && is_end_of_crossing(&term->operands[1]))
        return resolve_name(resolver, operand_of(term, 1));
    return resolve_operands(resolver, term);
}

static bool is_readable(Loader *loader, const Node *node, const char *what, const char *wanted) {
    return expect_line(loader, node, what, wanted) && !uses_bad_name(loader, node_text(node));
}

bool read_term(Loader *loader, const Node *node, Scope scope, Term *term) {
    return is_readable(loader, node, scope.what,
                       scope.sight == SEES_CONSTANTS ? "a number" : "an expression") &&
           parse_expression(loader, node, term) && resolve(&(Resolver){loader, node, scope}, term);
}

bool read_range(Loader *loader, const Node *node, Scope scope, Variable *variable, Term *term) {
    return is_readable(loader, node, scope.what, "a range, as in `i in 1..n`") &&
           parse_range(loader, node, term) && resolve_range(&(Resolver){loader, node, scope}, term, variable);
}

static bool read_name(Loader *loader, const Node *node, Scope scope, bool allows_others, Term *term) {
    if (!is_readable(loader, node, scope.what, "a list of names") || !parse_expression(loader, node, term))
        return false;
    if (allows_others && is_bare_word(term, "others"))
        return become_leaf(term, TERM_OTHERS, 0);
    bool is_named = term->kind == TERM_NAME || term->kind == TERM_CALL;
    const Symbol *symbol = is_named ? find_symbol(loader, term_name(term)) : NULL;
    bool may_be_actors =
        is_named && word_index(term_name(term), reserved_words) < 0 &&
        (!symbol || symbol->is_broken || symbol->kind == SYMBOL_ACTOR || symbol->kind == SYMBOL_GROUP);
    if (may_be_actors && !resolve(&(Resolver){loader, node, scope}, term))
        return false;
    if (term->kind == TERM_ACTOR || term->kind == TERM_TALLY || term->kind == TERM_MEMBER)
        return true;
    return MISTAKE(
        loader, node,
        "%s takes a list of actors, families, members and groups, as in `[a, b]`, and `%s` is none of those",
        scope.what, excerpt(node_text(node)).text);
}

bool read_names(Loader *loader, const Node *node, Scope scope, bool allows_others, Terms *names) {
    Nodes items = items_of(node);
    Term *terms = NEW(loader->arena, Term, items.count);
    if (!terms)
        return false;
    bool read = true;
    for (size_t i = 0; i < items.count && may_go_on(loader); i++)
        read &= read_name(loader, &items.items[i], scope, allows_others, &terms[i]);
    *names = (Terms){terms, items.count};
    return read && !is_halted(loader);
}
