// Writes one self-contained HTML page on which to watch a puzzle's plan or play it. The markup, styles and
// scripts are the files of assets/, and all that they know of the puzzle is one JSON table.
#pragma once

#include "analysis/page/page_data.h"
#include "base/writer.h"

void write_page(Writer *out, const PageData *page);
