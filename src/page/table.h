// The JSON table that is embedded in a page for its scripts to read. assets/table.js describes its shape.
#pragma once

#include "analysis/page/page_data.h"
#include "base/writer.h"

void write_page_table(Writer *out, const PageData *page);
