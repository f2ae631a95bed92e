#include "load/sections/places.h"

#include "base/word_list.h"
#include "load/expr/fields.h"
#include "load/expr/symbols.h"

void declare_places(Loader *loader, const YamlNode *places) {
    static const YamlNode defaults[] = {{.kind = NODE_TEXT, .size = 4, .text = "left"},
                                        {.kind = NODE_TEXT, .size = 5, .text = "right"}};
    YamlNodes names = is_given(places) ? items_of(places) : (YamlNodes){defaults, 2};
    if (names.count > MAX_PLACES) {
        last_mistake(&loader->mistakes, names.items[MAX_PLACES].at,
                     "the puzzle passes the limit of %d places", MAX_PLACES);
        return;
    }
    if (names.count < 2) {
        if (places->kind == NODE_LIST)
            MISTAKE(loader, places, "`places` needs two or more names, as in `[left, right]`");
        else
            wrong_shape(loader, places, "`places`", "a list of two or more names, as in `[left, right]`");
        loader->may_lack_names = true;
        return;
    }
    for (size_t i = 0; i < names.count; i++) {
        const Symbol *param = is_given(places) ? NULL : find_symbol(loader, node_text(&names.items[i]));
        YamlNode name = names.items[i];
        // A default place has no line, so a clash with it is shown at the param.
        if (param && slices_equal(param->name, node_text(&name)))
            name.at = param->at;
        declare_symbol(loader, SYMBOL_PLACE, &name, NULL);
    }
}

uint32_t read_place(Loader *loader, const YamlNode *node, const char *what) {
    if (node_is_word(node, "any")) {
        MISTAKE(loader, node,
                "%s should be a place: `any` is only for the `goal` of the puzzle, the boat, or a whole "
                "actor or member",
                what);
        return NO_PLACE;
    }
    const Symbol *place = read_symbol(loader, node, what, SYMBOL_PLACE);
    return place ? place->index : NO_PLACE;
}

// Whether the text ends with one of `words`, as "in the boat" does. With a comma it is a list that lacks
// its brackets.
static bool is_phrase_for(Slice text, const char *const words[]) {
    const char *space = slice_find_last(text, ' ');
    return space && !memchr(text.text, ',', text.size) &&
           word_index(slice_after(text, (size_t)(space - text.text) + 1), words) >= 0;
}

uint32_t read_place_or_word(Loader *loader, const YamlNode *node, const char *what,
                            const char *const words[]) {
    Slice text = node->kind == NODE_TEXT ? node_text(node) : (Slice){"", 0};
    bool is_unknown =
        text.size > 0 && name_size(text) == text.size && !find_symbol(loader, composed(loader->arena, text));
    int meant = is_unknown ? nearest_word(text, words) : -1;
    if (meant >= 0)
        MISTAKE(loader, node, "unknown place `%s`; did you mean `%s`?", excerpt(text).text, words[meant]);
    else if (is_phrase_for(text, words) || (is_unknown && word_index(text, reserved_words) >= 0))
        MISTAKE(loader, node, "%s takes places and the word%s %s, not `%s`", what, words[1] ? "s" : "",
                word_list(words).text, excerpt(text).text);
    else
        return read_place(loader, node, what);
    return NO_PLACE;
}

uint32_t read_place_or_any(Loader *loader, const YamlNode *node, const char *what) {
    return node_is_word(node, "any")
               ? ANY_PLACE
               : read_place_or_word(loader, node, what, (const char *const[]){"any", NULL});
}

PlaceSet every_place(const Loader *loader) {
    uint32_t count = loader->puzzle->place_count;
    return count == MAX_PLACES ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

static void read_route(Loader *loader, const YamlNode *pair, PlaceSet *routes) {
    if (pair->kind != NODE_LIST) {
        wrong_shape(loader, pair, "a route", "a pair of places, as in `[left, island]`");
        return;
    }
    if (pair->size != 2) {
        MISTAKE(loader, pair,
                "a route is a pair of places, but this one has %u: list each leg, as in `[[a, b], [b, c]]`",
                pair->size);
        return;
    }
    uint32_t one = read_place(loader, &pair->items[0], "an end of a route");
    uint32_t other = read_place(loader, &pair->items[1], "an end of a route");
    if (one == NO_PLACE || other == NO_PLACE)
        return;
    if (one == other)
        MISTAKE(loader, pair, "a route joins two different places");
    else if (place_set_has(routes[one], other))
        MISTAKE(loader, pair, "this route is repeated: each is listed once, and is usable both ways");
    // Every route runs both ways.
    routes[one] |= UINT64_C(1) << other;
    routes[other] |= UINT64_C(1) << one;
}

static void read_routes(Loader *loader, const YamlNode *list, PlaceSet *routes) {
    bool is_flat = list->kind == NODE_LIST && list->size >= 2 && list->items[0].kind == NODE_TEXT &&
                   list->items[1].kind == NODE_TEXT && list->items[0].in_brackets;
    if (list->kind != NODE_LIST)
        wrong_shape(loader, list, "`routes`",
                    "a list of pairs of places, as in `[[left, island], [island, right]]`");
    else if (list->size == 0)
        MISTAKE(loader, list,
                "`routes` is empty: list some pairs of places, or remove it to join every pair");
    else if (is_flat && list->size == 2)
        MISTAKE(loader, list,
                "`routes` is a list of pairs, so even one route takes two pairs of brackets: `[[%s, %s]]`",
                excerpt(node_text(&list->items[0])).text, excerpt(node_text(&list->items[1])).text);
    else if (is_flat)
        MISTAKE(loader, list,
                "`routes` is a list of pairs, not a path: list each leg, as in `[[a, b], [b, c]]`");
    else
        for (size_t i = 0; i < list->size && may_go_on(loader); i++)
            read_route(loader, &list->items[i], routes);
}

static uint32_t read_goal(Loader *loader, const YamlNode *places, const YamlNode *goal) {
    if (is_given(goal))
        return read_place_or_any(loader, goal, "`goal`");
    if (loader->puzzle->place_count > 2 && !loader->may_lack_names)
        MISTAKE(loader, places,
                "with more than two places the puzzle needs a `goal`: the place where everyone must end, or "
                "`any`");
    return loader->puzzle->place_count == 2 ? 1 : NO_PLACE;
}

void read_places(Loader *loader, const YamlNode *places, const YamlNode *goal, const YamlNode *routes) {
    Symbols symbols = symbols_of(loader, SYMBOL_PLACE);
    const char **names = NEW(loader->arena, const char *, symbols.count);
    PlaceSet *reach = NEW(loader->arena, PlaceSet, symbols.count);
    if (!names || !reach)
        return;
    Puzzle *puzzle = loader->puzzle;
    puzzle->places = names;
    puzzle->routes = reach;
    puzzle->place_count = (uint32_t)symbols.count;
    for (size_t i = 0; i < symbols.count; i++) {
        names[i] = symbols.items[i].name.text;
        reach[i] = is_given(routes) ? 0 : every_place(loader) & ~(UINT64_C(1) << i);
    }
    loader->goal = read_goal(loader, places, goal);
    if (is_given(routes))
        read_routes(loader, routes, reach);
}
