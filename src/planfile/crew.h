// Reads one crew for the plan reader: "farmer, 2 lion", ["farmer", "lion", "lion"] or {"farmer": 1, "lion":
// 2}.
#pragma once

#include "planfile/names.h"
#include "puzzle/plan.h"

// Start with the first two fields set and the rest zero.
typedef struct {
    PlanScanner *scanner;
    const PlanNames *names;
    VECTOR(Aboard) named; // as written, repeats and all
} CrewReader;

// Reads a crew in brackets, or else names up to the end of the line or a `;`.
bool crew_read_line(CrewReader *reader);
// Reads a crew in brackets, or one name or string.
bool crew_read_value(CrewReader *reader);

// Makes the crossing's crew of all that was read since the last call.
bool crew_finish(CrewReader *reader, Crossing *crossing);
