"""List the tags that WordNet or near embeddings suggest and the database lacks.

Settle each one: add the word to the category's `arguable` list, or to its line in declined.txt.
"""

import argparse
import textwrap
from pathlib import Path

import spelling
import wordnet
from database import COLUMNS, Category, Database, dealt_words, exit_on, load, vocabulary

DECLINED = Path(__file__).with_name("declined.txt")
# A word this close to a class's centre is about as close as the class's own looser members.
NEAR = 0.5

Tags = dict[str, set[str]]


def singulars(word: str) -> set[str]:
    """WordNet lists "oat" and "goggles", so a word is looked up both ways."""
    return {word, word.removesuffix("s")}


def from_wordnet(database: Database) -> Tags:
    """Words with any sense under a category's anchors, and open compounds such as "beach ball"."""
    words = vocabulary(database)
    phrases = wordnet.phrases()

    def suggested(category: Category) -> set[str]:
        if category.sort == "before":
            return {word for word in words if (word, category.of) in phrases}
        if category.sort == "after":
            return {word for word in words if (category.of, word) in phrases}
        lemmas = {lemma for anchor in category.wordnet for lemma in wordnet.lemmas_under(anchor)}
        return {word for word in words if singulars(word) & lemmas}

    return {name: suggested(category) for name, category in database.items()}


def from_embeddings(database: Database) -> Tags:
    """Dealt words that lie near the centre of a class."""
    from embeddings import Space  # Imported late, so that WordNet alone needs no model.

    space = Space(database)
    words = dealt_words(database)
    return {
        name: {word for word in words if space.closeness(word, name) >= NEAR}
        for name, category in database.items()
        if category.kind == "class"
    }


def parse_tags(text: str) -> Tags:
    """Lines of `category: word word`. A category may have several, and # starts a comment."""
    tags: Tags = {}
    for line in text.splitlines():
        name, _, words = line.partition("#")[0].partition(":")
        if name.strip():
            tags.setdefault(name.strip(), set()).update(words.split())
    return tags


def format_tags(tags: Tags) -> list[str]:
    return [
        f"{name}: {row}"
        for name, words in tags.items()
        for row in textwrap.wrap(" ".join(sorted(words)), COLUMNS - len(name) - 2)
    ]


def unsettled(suggested: Tags, database: Database, *settled: Tags) -> Tags:
    """The suggestions that are neither in the category files nor in any of `settled`."""
    return {
        name: words.difference(database[name].words, *(tags.get(name, ()) for tags in settled))
        for name, words in suggested.items()
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if a suggestion is unsettled")
    parser.add_argument("--embeddings", action="store_true", help="ask the model, not WordNet")
    arguments = parser.parse_args()
    database = load()
    suggested = from_embeddings(database) if arguments.embeddings else from_wordnet(database)
    computed, _ = spelling.compute(database, spelling.read_dictionary())
    declined = parse_tags(DECLINED.read_text(encoding="utf-8"))
    lines = format_tags(unsettled(suggested, database, computed, declined))
    if lines and arguments.check:
        exit_on([*lines, f"Tag each of these words as arguable, or add it to {DECLINED.name}."])
    for line in lines:
        print(line)


if __name__ == "__main__":
    main()
