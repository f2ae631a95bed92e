#!/usr/bin/python3
"""Runs the examples in a document against the program that $CROSSING names.

An example is a `console` block in Markdown or a literal display in a man page. A line that starts
with `$ ` is a command, and the lines up to the next are all that it prints; `...` skips any lines.
A line of JSON is compared as a value.
`$ cat NAME` makes the file for later commands, unless the project has it.
"""
import html
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator

# These set a machine up, and have tests of their own.
NOT_RUN = ("make", "git", "cd", "sudo", "man")


def blocks(document: Path) -> list[str]:
    if document.suffix == ".md":
        return re.findall(r"^```console\n(.*?)^```", document.read_text("utf-8"), re.M | re.S)
    page = subprocess.check_output(["mandoc", "-K", "utf-8", "-T", "html", document], encoding="utf-8")
    return [html.unescape(block) for block in re.findall(r"<pre>(.*?)</pre>", page, re.S)]


def examples(document: Path) -> Iterator[tuple[str, list[str]]]:
    for block in blocks(document):
        parts = re.split(r"^\$ ((?:.*\\\n)*.*)\n?", block, flags=re.M)
        for command, shown in zip(parts[1::2], parts[2::2]):
            yield command, lines(shown)


def lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().splitlines()]


def canonical(line: str) -> str:
    """One spelling for all lines that are the same JSON object; any other line as it is."""
    try:
        value = json.loads(line, parse_float=lambda digits: {"decimal": digits})
    except ValueError:
        return line
    return json.dumps(value, sort_keys=True) if isinstance(value, dict) else line


def matches(shown: list[str], printed: list[str]) -> bool:
    shown, printed = list(map(canonical, shown)), list(map(canonical, printed))
    pattern = "".join(r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line + "\n") for line in shown)
    return re.fullmatch(pattern, "".join(line + "\n" for line in printed)) is not None


def run(command: str, folder: Path) -> str:
    environment = {**os.environ, "PATH": f"{folder}:{os.environ['PATH']}"}
    return subprocess.run(command, shell=True, cwd=folder, env=environment, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8").stdout


def check(document: Path, folder: Path) -> bool:
    (folder / "crossing").symlink_to(os.environ["CROSSING"])
    for name in ("rules", "tests"):
        (folder / name).symlink_to(Path(name).resolve())
    ran = wrong = 0
    for command, shown in examples(document):
        cat = re.fullmatch(r"cat (\S+)", command)
        if cat and not Path(cat[1]).exists():
            (folder / cat[1]).write_text("\n".join(shown) + "\n", "utf-8")
        elif command.split()[0] not in NOT_RUN:
            printed = run(command, folder)
            ran += 1
            if not matches(shown, lines(printed)):
                wrong += 1
                print(f"{document}: `{command}` really prints:\n{printed}")
    print(f"{ran} run, {wrong} wrong")
    return ran > 0 and wrong == 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if check(Path(sys.argv[1]), Path(scratch)) else 1)
