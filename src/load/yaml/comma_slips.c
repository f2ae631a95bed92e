#include "load/yaml/comma_slips.h"

static int bracket_balance(const YamlNode *node) {
    int balance = 0;
    for (size_t i = 0; is_plain_text(node) && i < node->size; i++)
        balance += (node->text[i] == '(') - (node->text[i] == ')');
    return balance;
}

// In a mapping, the tail of a value is a key with no value.
static bool may_be_tail(const YamlNode *child, YamlNodeKind parent) {
    return is_plain_text(child) && (parent == NODE_LIST || child[1].kind == NODE_EMPTY);
}

// How many of the `count` children after a value are its tail, once that has been reported.
static size_t report_tail(Mistakes *mistakes, const YamlNode *value, size_t count, YamlNodeKind parent) {
    size_t stride = parent == NODE_MAP ? 2 : 1, taken = 0;
    const YamlNode *next = value + 1;
    if (count == 0 || !is_plain_text(value) || !may_be_tail(next, parent))
        return 0;
    if (parent == NODE_MAP && looks_like_decimal_comma(value, next)) {
        mistake(mistakes, value->at, "%s", decimal_comma_message(node_text(value), node_text(next)).text);
        while (taken < count && may_be_tail(next + taken, parent) && is_digit(next[taken].text[0]))
            taken += stride;
        return taken;
    }
    int balance = bracket_balance(value);
    for (; balance > 0 && taken < count && taken < MAX_NESTING && may_be_tail(next + taken, parent);
         taken += stride)
        balance += bracket_balance(next + taken);
    if (taken == 0 || balance > 0)
        return 0;
    mistake_in(
        mistakes, value, value->text + value->size,
        "inside %s a comma ends the value, even between round brackets: put the whole expression in quotes",
        parent == NODE_MAP ? "{ }" : "[ ]");
    return taken;
}

size_t drop_comma_slips(Mistakes *mistakes, YamlNode *children, size_t count, YamlNodeKind parent) {
    size_t kept = 0;
    for (size_t i = 0; i < count && mistakes_allow_more(mistakes); i++) {
        bool is_value = parent == NODE_LIST || i % 2 == 1;
        size_t tail = is_value ? report_tail(mistakes, &children[i], count - i - 1, parent) : 0;
        if (tail > 0)
            children[i].kind = NODE_BAD;
        children[kept++] = children[i];
        i += tail;
    }
    return kept;
}
