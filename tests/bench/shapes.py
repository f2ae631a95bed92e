#!/usr/bin/env python3
"""Times every puzzle in puzzles/ and large/ through each command and format, to show where the gaps are.

Usage: shapes.py PROGRAM

One run each, in milliseconds. A star marks a run that gave up at the time limit.
"""

import subprocess
import sys
import time
from pathlib import Path

TIME_LIMIT = 2
GAVE_UP = 3
COLUMNS: dict[str, list[str]] = {
    "text": [],
    "steps": ["--format", "steps"],
    "json": ["--format", "json"],
    "count": ["--count"],
    "states": ["--states"],
    "check": ["check"],
    "explain": ["explain"],
}


def cell(program: str, puzzle: Path, arguments: list[str]) -> str:
    began = time.perf_counter()
    run = subprocess.run([program, *arguments, str(puzzle), "--timeout", str(TIME_LIMIT)],
                         stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return f"{'*' if run.returncode == GAVE_UP else ''}{(time.perf_counter() - began) * 1000:.1f}"


def main(program: str) -> None:
    print(" " * 20 + "".join(f"{name:>10}" for name in COLUMNS))
    for puzzle in sorted(Path(__file__).parent.glob("*/*.yaml")):
        cells = (cell(program, puzzle, arguments) for arguments in COLUMNS.values())
        print(f"{puzzle.stem:20}" + "".join(f"{each:>10}" for each in cells), flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
