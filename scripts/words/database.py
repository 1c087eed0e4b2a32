"""Read and write the word database's files."""

import sys
import textwrap
import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

DATA = Path(__file__).resolve().parents[2] / "src/games/words/data"
FILES = {"class": "classes.toml", "wordplay": "wordplay.toml"}
COLUMNS = 100


@dataclass
class Category:
    """One table of classes.toml or wordplay.toml. docs/word-database.md explains the keys."""

    name: str
    kind: str
    label: str
    core: set[str]
    arguable: set[str] = field(default_factory=set)
    sort: str = ""
    of: str = ""
    within: list[str] = field(default_factory=list)
    wordnet: list[str] = field(default_factory=list)

    @property
    def words(self) -> set[str]:
        return self.core | self.arguable


Database = dict[str, Category]


def load(folder: Path = DATA) -> Database:
    """The categories of both kinds by name, in file order, without the computed tags."""
    database: Database = {}
    for kind, file in FILES.items():
        try:
            tables = tomllib.loads((folder / file).read_text(encoding="utf-8-sig"))
        except tomllib.TOMLDecodeError as error:
            sys.exit(f"{file}: {error}")
        for name, table in tables.items():
            if name in database:
                sys.exit(f"{file}: [{name}] is also a class; give it another name")
            words = {role: set(table[role]) for role in ("core", "arguable") if role in table}
            try:
                database[name] = Category(name, kind, **(table | words))
            except TypeError as error:
                sys.exit(f"{file}: [{name}] has a missing or unknown key: {error}")
    return database


def vocabulary(database: Database) -> set[str]:
    """Every word of the database, whatever its role."""
    return {word for category in database.values() for word in category.words}


def dealt_words(database: Database) -> set[str]:
    """The words that are core somewhere, and so can appear in a generated puzzle."""
    return {word for category in database.values() for word in category.core}


def toml_array(key: str, words: Iterable[str]) -> str:
    """`key = [...]`, sorted, on one line if it fits and wrapped if not."""
    items = ", ".join(f'"{word}"' for word in sorted(words))
    line = f"{key} = [{items}]"
    if len(line) <= COLUMNS:
        return line
    rows = textwrap.wrap(f"{items},", COLUMNS - 2, break_on_hyphens=False)
    return "\n".join([f"{key} = [", *(f"  {row}" for row in rows), "]"])


def write(path: Path, text: str) -> None:
    """Replace a file in one step, so that an interrupted script loses nothing."""
    draft = path.with_name(f"{path.name}.tmp")
    draft.write_text(text, encoding="utf-8", newline="\n")
    draft.replace(path)


def write_or_check(path: Path, text: str, *, check: bool) -> list[str]:
    """Write a generated file or, with `check`, report that it differs from `text`."""
    if not check:
        write(path, text)
    elif not path.exists() or path.read_text(encoding="utf-8") != text:
        return [f"{path.name} is out of date: run this script without --check"]
    return []


def exit_on(faults: list[str]) -> None:
    """Print the faults and fail, if there are any."""
    if faults:
        sys.exit("\n".join(faults))
