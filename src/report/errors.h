// Writes diagnostics, from any command, as a compiler shows them or as JSON.
#pragma once

#include "base/json/json_writer.h"
#include "base/source.h"
#include "report/style.h"

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

// "FILE:LINE:COLUMN: error: ...", then the source line with a caret under the place.
void write_diagnostic(Writer *out, Style style, const Source *source, Severity severity,
                      const Diagnostic *diagnostic);
void write_errors(Writer *out, Style style, const Source *source, const Diagnostics *errors);
void write_warnings(Writer *out, Style style, const Source *source, const Diagnostics *warnings);

// [{"file": ..., "line": ..., "column": ..., "message": ...}, ...]
void put_diagnostics(JsonWriter *json, const char *key, const Source *source, const Diagnostics *diagnostics);
// Null where there is no line, as for what the file leaves to a default.
void put_line_number(JsonWriter *json, const char *key, Position at);
