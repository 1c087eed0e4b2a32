"""Compute map.json: how tight each category is, and how near each pair of categories lies."""

import argparse
import hashlib
import json
from statistics import fmean
from typing import Any

from database import DATA, Category, Database, exit_on, load, write

MAP = DATA / "map.json"
MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# The least score of a medium, a hard and an expert puzzle, in thousandths.
CUTOFFS = {"outlier": [50, 200, 380], "quartet": [0, 45, 90]}


def core_hash(category: Category) -> str:
    return hashlib.sha256("\n".join(sorted(category.core)).encode()).hexdigest()[:16]


def compute(database: Database) -> list[dict[str, Any]]:
    from embeddings import Space  # Imported late, so that --check needs no model.

    space = Space(database)
    names = list(database)
    return [
        {
            "name": name,
            "core_hash": core_hash(category),
            "cohesion": round(1000 * fmean(space.closeness(word, name) for word in category.core)),
            "similarity": [round(1000 * space.similarity(name, other)) for other in names[:index]],
        }
        for index, (name, category) in enumerate(database.items())
    ]


def render(entries: list[dict[str, Any]]) -> str:
    lines = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)
    return (
        f'{{"model": "{MODEL}",\n"cutoffs": {json.dumps(CUTOFFS)},\n"categories": [\n{lines}\n]}}\n'
    )


def staleness(shipped: dict[str, Any], database: Database) -> list[str]:
    """What has changed since the map was computed."""
    mapped = {entry["name"]: entry["core_hash"] for entry in shipped["categories"]}
    current = {name: core_hash(category) for name, category in database.items()}
    changes = [
        f"the core words of [{name}]"
        for name in mapped | current
        if mapped.get(name) != current.get(name)
    ]
    if shipped["cutoffs"] != CUTOFFS:
        changes.append("the cut-offs")
    return [f"{change} differ from map.json: run this script without --check" for change in changes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if the map is stale")
    if parser.parse_args().check:
        exit_on(staleness(json.loads(MAP.read_text(encoding="utf-8")), load()))
    else:
        write(MAP, render(compute(load())))


if __name__ == "__main__":
    main()
