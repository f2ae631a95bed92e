"""The race's puzzles as models for general solvers, and how to run each solver."""

import re
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from typing import NamedTuple


def ferry_crews(n: int) -> list[int]:
    crews = (c for k in (1, 2, 3) for c in combinations(range(n), k))
    fit = (c for c in crews if sum(43 + 3 * i for i in c) <= 120 + 4 * n and not any(i + 1 in c for i in c))
    return [sum(1 << i for i in c) for c in fit]


def promela(variables: str, moves: list[tuple[str, str]], goal: str) -> str:
    steps = "".join(f"  :: d_step {{ {guard} -> {effect} }}\n"
                    for guard, effect in [*moves, (goal, "assert(false)")])
    return f"byte side; {variables};\nactive proctype river() {{\nend: do\n{steps}  od\n}}\n"


def herd(n: int, lions: int, seats: int) -> str:
    """s and l count the bank that the boat is at, so one move serves both directions."""
    crews = [(s, k) for s in range(seats + 1) for k in range(seats + 1 - s) if s + k and (s == 0 or s >= k)]
    moves = [(f"s >= {s} && l >= {k} && (s == {s} || s + {k} >= l + {s})"
              f" && (s == {n + s} || {n + s} + l >= {lions + k} + s)",
              f"s = {n + s} - s; l = {lions + k} - l; side = 1 - side") for s, k in crews]
    kind = "short" if n < 32768 else "int"
    return promela(f"{kind} s = {n}; {kind} l = {lions}", moves, f"side == 1 && s == {n} && l == {lions}")


def ferry(n: int) -> str:
    full = (1 << n) - 1
    moves = [(f"(x & {m}) == {m}", f"x = x ^ {full ^ m}; side = 1 - side") for m in ferry_crews(n)]
    return promela(f"int x = {full}", moves, f"side == 1 && x == {full}")


def island(n: int) -> str:
    full = (1 << n) - 1
    legs = [(0, "l", "l", 1), (1, "~(l | r)", "l", 0), (1, "~(l | r)", "r", 2), (2, "r", "r", 1)]
    moves = [(f"side == {start} && ({party} & {m}) == {m}", f"{bank} = {bank} ^ {m}; side = {end}")
             for start, party, bank, end in legs for m in ferry_crews(n)]
    return promela(f"short l = {full}; short r", moves, f"r == {full}")


def couples(n: int, seats: int) -> str:
    """Murphi with a scalarset. The boat is loaded a seat at a time: seats + 1 steps to a crossing."""
    return f"""const BOAT: 2;
type couple: scalarset({n}); place: 0..2;
var at: array[couple] of record h: place; w: place; end; side: 0..1; seat: 0..{seats};
function safe(p: place; q: place): boolean; begin
  return (forall c: couple do at[c].h != p & at[c].h != q end)
       | (forall c: couple do (at[c].w = p | at[c].w = q) -> (at[c].h = p | at[c].h = q) end);
end;
startstate side := 0; seat := 0; for c: couple do at[c].h := 0; at[c].w := 0; end; end;
ruleset c: couple do
  rule seat < {seats} & at[c].h = side ==> at[c].h := BOAT; seat := seat + 1; end;
  rule seat < {seats} & at[c].w = side ==> at[c].w := BOAT; seat := seat + 1; end;
end;
rule seat > 0 & seat < {seats} ==> seat := seat + 1; end;
rule seat = {seats} & safe(side, side) & safe(BOAT, BOAT) & safe(BOAT, 1 - side) ==>
  side := 1 - side; seat := 0;
  for c: couple do
    if at[c].h = BOAT then at[c].h := side; end;
    if at[c].w = BOAT then at[c].w := side; end;
  end;
end;
invariant "goal" exists c: couple do at[c].h != 1 | at[c].w != 1 end;
"""


def cargo_model(n: int, cargo: int, quarrels: str) -> str:
    """A farmer takes up to `cargo` of n things, and may leave no quarrelling pair behind."""
    return f"""#include <incmode>.
p(1..{n}). at(P,0,0) :- p(P).
{quarrels}
#program step(t).
{{ go(P,t) : p(P) }} {cargo}.
:- go(P,t), not at(P,(t+1)\\2,t-1).
at(P,t\\2,t) :- go(P,t).
at(P,S,t) :- at(P,S,t-1), not go(P,t).
:- quarrel(I,J), at(I,(t+1)\\2,t), at(J,(t+1)\\2,t).
#program check(t).
#external query(t).
:- query(t), p(P), not at(P,1,t).
"""


def chain(n: int, cargo: int) -> str:
    return cargo_model(n, cargo, f"quarrel(I,I+1) :- I = 1..{n - 1}.")


def quarrels_60() -> str:
    text = Path(__file__).with_name("large").joinpath("quarrels_60.yaml").read_text()
    pairs = re.findall(r"item\((\d+)\), item\((\d+)\)", text)
    return cargo_model(60, 26, " ".join(f"quarrel({a},{b})." for a, b in pairs))


MODELS: dict[str, Callable[..., str]] = {
    "herd": herd, "ferry": ferry, "island": island, "couples": couples, "chain": chain,
    "../large/quarrels_60": quarrels_60,
}


class Peer(NamedTuple):
    name: str
    build: str
    run: str
    crossings: Callable[[str, dict[str, int]], int]  # from its output and the params


SPIN = Peer(
    "spin",
    "spin -a model && gcc -O2 -w -DBFS -DSAFETY -DNOREDUCE -DNOBOUNDCHECK -DNOFAIR -DNOCOMP"
    " -DMEMLIM=7500 -o pan pan.c",
    "./pan -E -n -m100000000 -w22",
    lambda output, _: int(re.findall(r"at depth (\d+)", output)[0]))
RUMUR = Peer(
    "rumur",
    "rumur -q --threads 1 --deadlock-detection off --scalarset-schedules off --value-type int32_t"
    " --pack-state off -o m.c model"
    " && gcc -std=c11 -O3 -fwhole-program -march=native -mcx16 -w -o m m.c -lpthread",
    "./m",
    lambda output, params: len(re.findall(r"^Rule .* fired", output, re.M)) // (params["seats"] + 1))
CLINGO = Peer(
    "clingo", "true", "clingo model -q --stats",
    lambda output, _: int(re.findall(r"Calls\s*: (\d+)", output)[0]) - 1)
