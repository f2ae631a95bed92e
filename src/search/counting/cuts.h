// Cuts are rows that every plan keeps, but that the program's fractions of crossings do not.
//
// Take some of the actors, some of the places and a modulus k. Each crossing brings so many of those actors
// into those places, and that number falls short of a multiple of k by something from 0 to k - 1. Over a
// plan the numbers add up to what the goal needs, so the shortfalls add up to at least the goal's own. For
// example: if the five slowest must cross in pairs, one of them sails without another of the five. These
// are Chvátal-Gomory cuts, and the actors are always those of the first few ranks.
#pragma once

#include "search/counting/program.h"

// Adds the cuts that the latest solution breaks. False if there are none, or the budget runs out.
bool add_broken_cuts(Program *program);
