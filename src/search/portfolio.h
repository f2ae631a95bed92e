// Finds a best plan by letting the methods take turns, since nobody can tell beforehand which will be
// quick. Turns double in length, so the time lost to the others is a small multiple of the winner's.
#pragma once

#include "search/search.h"

// `listing` is a search for best plans, with its bounds. After SEARCH_FOUND those hold the plan, and the
// search is still open only if it found the plan by listing states. `method` gets the one that ended it.
SearchEnd portfolio_run(Search *listing, const Method **method);

// Whether listing all possible states would take minutes at the least.
bool is_too_large_to_list(const Search *search);
