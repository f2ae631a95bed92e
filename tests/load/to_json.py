#!/usr/bin/python3
"""to_json.py STYLE FOLDER FILE...: saves each rule file in FOLDER, as json.dump does."""
import json
import sys
from pathlib import Path
from typing import Any

import yaml

STYLES: dict[str, dict[str, Any]] = {
    "one_line": {},
    "compact": {"separators": (",", ":")},
    "tabs": {"indent": "\t"},
    "unescaped": {"indent": 2, "ensure_ascii": False},
}


def main() -> None:
    style, folder, *paths = sys.argv[1:]
    for path in map(Path, paths):
        with Path(folder, path.stem + ".json").open("w", encoding="utf-8") as file:
            json.dump(yaml.safe_load(path.read_bytes()), file, **STYLES[style])


if __name__ == "__main__":
    main()
