#!/usr/bin/python3
"""Holds the files named, or those in a folder, to the editor schema. Prints each that it refuses."""
import json
import sys
from pathlib import Path
from typing import Any

import jsonschema
import yaml


def as_json(node: yaml.Node, loader: yaml.SafeLoader) -> Any:
    """What an editor sees: keys are text, and so is any value of a type that JSON lacks."""
    if isinstance(node, yaml.MappingNode):
        loader.flatten_mapping(node)
        return {key.value: as_json(value, loader) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return [as_json(item, loader) for item in node.value]
    is_typed = node.tag.rpartition(":")[2] in ("null", "bool", "int", "float")
    return loader.construct_object(node) if is_typed else node.value


def read(path: Path) -> Any:
    # libyaml takes no surrogate escapes, and what they spell is nothing to the schema.
    text = path.read_bytes().replace(b"\\ud", b"\\u4").replace(b"\\uD", b"\\u4")
    documents = (as_json(node, yaml.SafeLoader("")) for node in yaml.compose_all(text, yaml.CSafeLoader))
    return next(document for document in documents if document is not None)


def main() -> int:
    schema = json.loads(Path("rules/crossing.schema.json").read_bytes())
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    refused = False
    for argument in map(Path, sys.argv[1:]):
        for path in argument.iterdir() if argument.is_dir() else [argument]:
            error = jsonschema.exceptions.best_match(validator.iter_errors(read(path)))
            if error:
                print(f"{path}: {error.json_path}: {error.message}")
                refused = True
    return int(refused)


if __name__ == "__main__":
    sys.exit(main())
