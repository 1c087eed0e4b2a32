"""Sort and wrap the category files, and copy each category's words to those it is `within`."""

import argparse
import json
import re

from database import DATA, FILES, Category, Database, exit_on, load, toml_array, write_or_check

HEADER = """\
# The {kind} categories of Outlier and Quartet, model-labelled.
# docs/word-database.md explains the keys, and the scripts to run after an edit.
"""
GROUP_SIZE = 4


def faults_of(category: Category, database: Database) -> list[str]:
    faults = [
        f'"{word}" must be one word of the letters a to z'
        for word in sorted(category.words)
        if not re.fullmatch("[a-z]+", word)
    ]
    faults += [
        f'is within "{name}", which is no category'
        for name in category.within
        if name not in database
    ]
    if len(category.core) < GROUP_SIZE:
        faults.append(f"has {len(category.core)} core words, and a group needs {GROUP_SIZE}")
    return [f"[{category.name}] {fault}" for fault in faults]


def carry_upwards(database: Database) -> None:
    """A trout is a freshwater fish, so it is at least arguably a fish; and so on up."""
    for category in database.values():
        reached: set[str] = set()
        pending = list(category.within)
        while pending:
            wider = database[pending.pop()]
            if wider.name not in reached:
                reached.add(wider.name)
                wider.arguable |= category.words
                pending += wider.within
    for category in database.values():
        category.arguable -= category.core


def table(category: Category) -> str:
    texts = {"label": category.label, "sort": category.sort, "of": category.of}
    arrays = {
        "within": set(category.within),
        "wordnet": set(category.wordnet),
        "core": category.core,
        "arguable": category.arguable,
    }
    lines = [f"[{category.name}]"]
    lines += [f"{key} = {json.dumps(text)}" for key, text in texts.items() if text]
    lines += [toml_array(key, words) for key, words in arrays.items() if words]
    return "\n".join(lines) + "\n"


def render(database: Database, kind: str) -> str:
    tables = [table(category) for category in database.values() if category.kind == kind]
    return "\n".join([HEADER.format(kind=kind), *tables])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a file would change")
    check = parser.parse_args().check
    database = load()
    exit_on([fault for category in database.values() for fault in faults_of(category, database)])
    carry_upwards(database)
    for kind, file in FILES.items():
        exit_on(write_or_check(DATA / file, render(database, kind), check=check))


if __name__ == "__main__":
    main()
