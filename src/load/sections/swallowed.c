// Prose may say "Goal: get across", so a key alone proves nothing. What follows it is read as YAML, and
// must have the shape of that key's value.
#include "load/sections/swallowed.h"

#include "load/expr/fields.h"
#include "load/expr/parser.h"
#include "load/expr/symbols.h"
#include "load/yaml/keys.h"
#include "load/yaml/tree.h"

typedef struct {
    const Loader *loader;
    Loader trial; // parses expressions, and keeps their mistakes to itself
} Judge;

typedef bool Shape(Judge *judge, const Node *node);

static bool has_key(const Node *node, const char *const keys[]) {
    for (size_t pair = 0; node->kind == NODE_MAP && pair < node->size; pair++)
        if (index_of_key(key_at(node, pair), keys) >= 0)
            return true;
    return false;
}

static bool any_item(Judge *judge, const Node *node, Shape *shape) {
    Nodes items = items_of(node);
    for (size_t i = 0; i < items.count && may_go_on(&judge->trial); i++)
        if (shape(judge, &items.items[i]))
            return true;
    return false;
}

static bool any_value(Judge *judge, const Node *node, Shape *shape) {
    for (size_t pair = 0; node->kind == NODE_MAP && pair < node->size && may_go_on(&judge->trial); pair++)
        if (shape(judge, value_at(node, pair)))
            return true;
    return false;
}

static const Symbol *symbol_named(Judge *judge, Slice name) {
    return find_symbol(judge->loader, composed(judge->trial.arena, name));
}

static bool names_something(Judge *judge, const Syntax *syntax) {
    if (syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_CALL) {
        Slice name = syntax_name(syntax);
        if (symbol_named(judge, name) || is_word(name, "all") || is_word(name, "boat") ||
            namespace_find(&judge->loader->attribute_names, name) != NO_ENTRY)
            return true;
    }
    for (size_t i = 0; i < syntax->arity && may_go_on(&judge->trial); i++)
        if (names_something(judge, &syntax->operands[i]))
            return true;
    return false;
}

static bool parses(Judge *judge, const Node *node, Syntax *syntax) {
    return node->kind == NODE_TEXT && parse_expression(&judge->trial, node, syntax);
}

// "swimming or flying" parses, but is not about this puzzle.
static bool is_condition(Judge *judge, const Node *node) {
    Syntax syntax;
    return parses(judge, node, &syntax) && (names_something(judge, &syntax) ||
                                            (syntax.kind >= SYNTAX_LESS && syntax.kind <= SYNTAX_NOT_EQUAL));
}

static bool is_conditions(Judge *judge, const Node *node) {
    return any_item(judge, node, is_condition);
}

static bool is_number(Judge *judge, const Node *node) {
    Syntax syntax;
    return parses(judge, node, &syntax) && syntax.kind == SYNTAX_NUMBER;
}

static bool is_not_a_name(Judge *judge, const Node *node) {
    (void)judge;
    return node->kind != NODE_TEXT || name_size(node_text(node)) < node_text(node).size;
}

static bool is_names(Judge *judge, const Node *node) {
    return node->kind == NODE_LIST && node->size >= 2 && !any_item(judge, node, is_not_a_name);
}

static bool is_rule_with_keys(Judge *judge, const Node *node) {
    for (size_t pair = 0; node->kind == NODE_MAP && pair < node->size; pair++) {
        int key = index_of_key(key_at(node, pair), rule_keys);
        const Node *value = value_at(node, pair);
        if (key >= KEY_TOGETHER && key <= KEY_WHEN && (is_names(judge, value) || is_conditions(judge, value)))
            return true;
    }
    return false;
}

static bool is_rule(Judge *judge, const Node *node) {
    return is_rule_with_keys(judge, node) || is_condition(judge, node);
}

static bool is_counter(Judge *judge, const Node *node) {
    (void)judge;
    return has_key(node, counter_keys);
}

static bool is_row(Judge *judge, const Node *node) {
    (void)judge;
    return has_key(node, expect_keys);
}

static const Symbol *place_named(Judge *judge, const Node *node) {
    const Symbol *symbol = node->kind == NODE_TEXT ? symbol_named(judge, node_text(node)) : NULL;
    return symbol && symbol->kind == SYMBOL_PLACE ? symbol : NULL;
}

static bool is_where(Judge *judge, const Node *node) {
    return node_is_word(node, "boat") || node_is_word(node, "banks") || place_named(judge, node);
}

// To name the goal that the puzzle has anyway loses nothing.
static bool is_another_goal(Judge *judge, const Node *node) {
    const Symbol *place = place_named(judge, node);
    return node_is_word(node, "any") ||
           (place && (place->index != 1 || judge->loader->symbol_counts[SYMBOL_PLACE] > 2));
}

static bool is_section(Judge *judge, int key, const Node *node) {
    switch (key) {
    case TOP_PARAMS:
        return any_value(judge, node, is_number);
    case TOP_PLACES:
        return is_names(judge, node);
    case TOP_GOAL:
        return is_another_goal(judge, node);
    case TOP_ROUTES:
        return node->kind == NODE_LIST && any_item(judge, node, is_names);
    case TOP_ACTORS:
        return node->kind == NODE_LIST || node->kind == NODE_MAP;
    case TOP_GROUPS:
        return any_value(judge, node, is_conditions);
    case TOP_BOAT:
        return node->kind == NODE_EMPTY || node->kind == NODE_MAP;
    case TOP_FORBIDDEN:
        return any_item(judge, node, is_rule);
    case TOP_COUNTERS:
        return any_value(judge, node, is_counter);
    case TOP_EXPECT:
        return any_item(judge, node, is_row);
    default: // a name or a description changes no answer
        return false;
    }
}

typedef struct {
    size_t indent;
    Slice words; // the rest of the line, trimmed
    Slice key;   // what stands before its first `: `, if anything
    const char *start, *next;
} Line;

static Line line_at(const char *start) {
    size_t size = strcspn(start, "\n");
    Line line = {.indent = strspn(start, " "),
                 .words = slice_trimmed((Slice){start, size}),
                 .key = {start, 0},
                 .start = start,
                 .next = start + size + (start[size] == '\n')};
    const char *colon = memchr(start, ':', size);
    if (colon && (!colon[1] || is_blank(colon[1])))
        line.key = slice_between(line.words.text, colon);
    return line;
}

static bool is_empty(Line line) {
    return line.words.size == 0 || line.words.text[0] == '#';
}

static int key_of(Line line, const char *const keys[]) {
    Slice key = slice_trimmed(line.key);
    bool is_quoted = key.size > 2 && strchr("'\"", key.text[0]) && key.text[key.size - 1] == key.text[0];
    return word_index(is_quoted ? (Slice){key.text + 1, key.size - 2} : key, keys);
}

// Where the lines that belong to `head` end. If it alone was indented, they stand level with it.
static const char *end_of_entry(Line head) {
    bool is_bare = head.key.size + 1 == head.words.size, is_first = true, has_level_keys = false;
    Line line = line_at(head.next);
    for (; *line.start; line = line_at(line.next)) {
        if (is_empty(line))
            continue;
        bool is_level = line.indent == head.indent, is_item = line.words.text[0] == '-';
        has_level_keys |= is_first && is_bare && is_level && !is_item;
        is_first = false;
        bool goes_on = (is_item && is_bare) || strchr("]}", line.words.text[0]) ||
                       (has_level_keys && line.key.size > 0 && key_of(line, top_keys) < 0);
        if (line.indent <= head.indent && !(is_level && goes_on))
            break;
    }
    return line.start;
}

// What the line would have been, for a message; empty if it is prose.
static Phrase judge_line(Loader *loader, Line line, const Node *const rule_fields[]) {
    int section = key_of(line, top_keys), rule_key = rule_fields ? key_of(line, rule_keys) : -1;
    bool may_be_section = section >= 0 && !loader->top[section];
    bool may_be_key = (rule_key == KEY_UNLESS || rule_key == KEY_WHERE) && !rule_fields[rule_key];
    bool may_be_rule = rule_fields && line.key.size > 0 && line.key.text[0] == '-';
    if (!may_be_section && !may_be_key && !may_be_rule)
        return (Phrase){""};
    Arena scratch = arena_new(loader->arena->budget);
    Slice text =
        slice_between(may_be_rule ? line.start : line.key.text + line.key.size + 1, end_of_entry(line));
    const RuleFile *entry = rule_file_read(&scratch, &(Source){"", text.text, text.size}, &(Diagnostics){0});
    Phrase found = {""};
    if (entry) {
        Judge judge = {loader,
                       {.arena = &scratch, .mistakes = {.arena = &scratch, .source = &entry->source}}};
        const Node *value = &entry->root;
        if (may_be_section && is_section(&judge, section, value))
            found = phrase("the section `%s`", top_keys[section]);
        else if (may_be_key && any_item(&judge, value, rule_key == KEY_UNLESS ? is_condition : is_where))
            found = phrase("the key `%s`", rule_keys[rule_key]);
        else if (may_be_rule && any_item(&judge, value, is_rule_with_keys))
            found = phrase("this rule");
    }
    arena_free(&scratch);
    return found;
}

void check_swallowed(Loader *loader, const Node *prose, const char *what, const Node *const rule_fields[]) {
    const char *lines = prose && prose->kind == NODE_TEXT ? lines_of_prose(loader->file, prose) : NULL;
    for (uint32_t count = 1; lines && *lines && may_go_on(loader); count++) {
        Line line = line_at(lines);
        Phrase found = judge_line(loader, line, rule_fields);
        lines = line.next;
        if (!found.text[0])
            continue;
        mistake(&loader->mistakes, (Position){prose->at.line + count, (uint32_t)line.indent + 1},
                "%s is inside the text of %s, where it has no effect: %s; if it is prose, reword it",
                found.text, what,
                prose->style == STYLE_BLOCK ? "indent it less"
                                            : "close the quote before it, and indent it less");
        loader->may_lack_names = loader->has_lost_text = true;
        lines = end_of_entry(line);
    }
}
