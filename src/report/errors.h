// Diagnostics as a compiler shows them, and as JSON.
#pragma once

#include "base/source.h"
#include "report/style.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

// "FILE:LINE:COLUMN: error: ...", then the source line with a caret under the place.
void write_diagnostic(Writer *out, Style style, const Source *source, Severity severity,
                      const Diagnostic *diagnostic);
void write_errors(Writer *out, Style style, const Source *source, const Diagnostics *errors);
void write_warnings(Writer *out, Style style, const Source *source, const Diagnostics *warnings);

// [{"file": ..., "line": ..., "column": ..., "message": ...}, ...]
void write_errors_json(Writer *out, const Source *source, const Diagnostics *errors);
