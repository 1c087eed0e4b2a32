"""Tests of the scripts, and of what the shipped database promises."""

import json
from collections import Counter
from itertools import combinations

import pytest

import spelling
import suggest
import tidy
import word_map
import wordnet
from database import DATA, Category, load, write_or_check


def database_of(*categories):
    return {category.name: category for category in categories}


def class_of(name, words, **keys):
    return Category(name, "class", name, set(words.split()), **keys)


def wordplay_of(sort, of, words=""):
    return Category("play", "wordplay", "Play", set(words.split()), sort=sort, of=of)


@pytest.fixture(scope="module")
def shipped():
    return load()


@pytest.fixture(scope="module")
def classes(shipped):
    return [category for category in shipped.values() if category.kind == "class"]


@pytest.fixture(scope="module")
def similarity():
    entries = json.loads(word_map.MAP.read_text())["categories"]
    return {
        frozenset((entry["name"], earlier["name"])): score
        for entry in entries
        for earlier, score in zip(entries, entry["similarity"], strict=False)
    }


@pytest.mark.parametrize(
    ("sort", "of", "expected"),
    [
        ("before", "ball", {"foot"}),
        ("after", "ball", {"room"}),
        ("palindrome", "", {"level"}),
        ("anagram", "animals", {"act"}),
        ("starts", "animals", {"catalogue"}),
        ("ends", "animals", {"bobcat"}),
        ("hides", "animals", {"catalogue", "bobcat", "locate"}),
    ],
)
def test_each_spelling_rule_tags_exactly_its_words(sort, of, expected):
    database = database_of(
        class_of("animals", "cat ox"),
        class_of("others", "foot room level act catalogue bobcat locate toxic"),
        wordplay_of(sort, of),
    )
    assert spelling.compute(database, {"football", "ballroom"}) == ({"play": expected}, [])


def test_a_core_word_without_the_spelling_property_is_a_fault():
    database = database_of(wordplay_of("before", "ball", "foot elbow"))
    _, faults = spelling.compute(database, {"football"})
    assert faults == ['[play] the core word "elbow" does not fit "Play"']


def test_an_unknown_sort_is_refused():
    with pytest.raises(SystemExit, match='"rhyme"; the sorts are before'):
        spelling.compute(database_of(wordplay_of("rhyme", "")), set())


def test_words_are_carried_up_every_level_and_core_wins():
    database = database_of(
        class_of("creatures", "crab"),
        class_of("fish", "pike", within=["creatures"]),
        class_of("river-fish", "pike chub", within=["fish"]),
    )
    tidy.carry_upwards(database)
    assert database["fish"].arguable == {"chub"}
    assert database["creatures"].arguable == {"pike", "chub"}


def test_tidy_names_each_fault():
    category = class_of("fish", "Pike", within=["nothing"])
    assert tidy.faults_of(category, database_of(category)) == [
        '[fish] "Pike" must be one word of the letters a to z',
        '[fish] is within "nothing", which is no category',
        "[fish] has 1 core words, and a group needs 4",
    ]


def test_a_misspelt_key_is_refused(tmp_path):
    (tmp_path / "classes.toml").write_text('[fish]\nlabel = "Fish"\ncore = []\narguble = []')
    with pytest.raises(SystemExit, match=r"classes.toml: \[fish\].*arguble"):
        load(tmp_path)


def test_a_check_reports_a_stale_file_and_leaves_it(tmp_path):
    path = tmp_path / "spelling.toml"
    write_or_check(path, "old", check=False)
    assert write_or_check(path, "old", check=True) == []
    assert "out of date" in write_or_check(path, "new", check=True)[0]
    assert path.read_text() == "old"


def test_wordnet_finds_rare_senses_and_open_compounds_until_they_are_settled():
    database = database_of(
        class_of("birds", "robin", wordnet=["bird.n.1"]),
        class_of("others", "crane kite beach hammer"),
        wordplay_of("before", "ball"),
    )
    suggested = suggest.from_wordnet(database)
    assert suggest.unsettled(suggested, database) == {
        "birds": {"crane", "kite"},
        "others": set(),
        "play": {"beach"},
    }
    database["birds"].arguable.add("crane")
    declined = suggest.parse_tags("# why\nbirds: kite\nplay: beach")
    assert suggest.format_tags(suggest.unsettled(suggested, database, declined)) == []


@pytest.mark.parametrize("anchor", ["bird", "bird.n.0", "bird.n.99", "bird.x.1", "brid.n.1"])
def test_a_sense_that_wordnet_lacks_is_refused(anchor):
    with pytest.raises(SystemExit, match=f'no sense "{anchor}"'):
        wordnet.lemmas_under(anchor)


def test_a_core_word_makes_the_map_stale_and_an_arguable_one_does_not():
    database, shipped_map = load(), json.loads((DATA / "map.json").read_text())
    database["fruit"].arguable.add("quince")
    assert word_map.staleness(shipped_map, database) == []
    database["fruit"].core.add("quince")
    assert "[fruit]" in word_map.staleness(shipped_map, database)[0]


def test_the_database_is_large_and_varied(shipped, classes):
    assert len(classes) >= 120
    assert len({word for category in classes for word in category.core}) >= 2000
    sorts = Counter(category.sort for category in shipped.values() if category.kind == "wordplay")
    assert sorts.total() >= 60
    assert {"before", "after", "property", "anagram", "hides"} <= set(sorts)
    assert len({category.label for category in shipped.values()}) == len(shipped)


def test_many_near_pairs_can_meet_in_a_fair_round(classes, similarity):
    tags = {}
    for category in classes:
        for word in category.words:
            tags.setdefault(word, set()).add(category.name)

    def has_fair_round(group, odd_words):
        for odd in odd_words:
            for four in combinations([word for word in group if not tags[word] & tags[odd]], 4):
                if 3 not in Counter(name for word in four for name in tags[word]).values():
                    return True
        return False

    expert = word_map.CUTOFFS["outlier"][2]
    near = [
        (one, other)
        for one, other in combinations(classes, 2)
        if similarity[frozenset((one.name, other.name))] >= expert
    ]
    assert sum(has_fair_round(one.core, other.core) for one, other in near) >= 30


def test_a_hammer_among_fruit_is_easy_and_a_crab_among_freshwater_fish_expert(similarity):
    medium, _, expert = word_map.CUTOFFS["outlier"]
    assert similarity[frozenset(("tools", "fruit"))] < medium
    assert similarity[frozenset(("crustaceans", "freshwater-fish"))] >= expert


@pytest.mark.parametrize(
    ("word", "categories"),
    [
        ("crane", "birds building-machines"),
        ("bass", "fish musical-instruments voices"),
        ("orange", "fruit colours trees"),
        ("mercury", "planets metals elements roman-gods"),
        ("turkey", "birds meats countries"),
        ("date", "fruit units-of-time"),
        ("sage", "herbs colours clever-words"),
    ],
)
def test_a_word_of_many_senses_carries_them_all(shipped, word, categories):
    assert [name for name in categories.split() if word not in shipped[name].words] == []
