"""Checks that drawn words and numerals state the right facts, in any language."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest

from poster.content.report import EXHAUSTIVE, Check
from poster.design.language import load_words
from poster.game import rules
from poster.game.rules import Cells
from poster.typeset.geometry import Point
from poster.typeset.page import Group, Item, Text
from poster.words.language import BUNDLED, Words

SIDE = re.compile(r"(?<![A-Za-z])[XO](?![A-Za-zÀ-ÿ])")
NUMBER = re.compile(r"\d+")


def due_sentence(words: Words, key: str, **facts: object) -> str | None:
    """The sentence that states these facts; or None if it is a bundled one, and names other sides or lacks a number.

    So a slip in a translation fails a check, while a user's own sentence may say what it likes.
    """
    sentence = words(key, **facts)
    if words.tag not in BUNDLED or words.sentences[key] != load_words(words.tag).sentences[key]:
        return sentence
    stated = " ".join(map(str, facts.values()))
    same_sides = set(SIDE.findall(sentence)) == set(SIDE.findall(stated))
    return sentence if same_sides and set(NUMBER.findall(sentence)) >= set(NUMBER.findall(stated)) else None


def spells(texts: Sequence[Text], sentence: str | None) -> bool:
    """By its letters and digits, since lines break. Text from the right is not drawn in the order that it is read."""
    if sentence is None:
        return False
    drawn, meant = (
        [each for each in unicodedata.normalize("NFKD", string) if each.isalnum()]
        for string in ("".join(text.string for text in texts), sentence)
    )
    if any(span.rtl for text in texts for line in text.lines for span in line):
        return sorted(drawn) == sorted(meant)
    return drawn == meant


Numeral = tuple[Point, str, Sequence[Text]]
"""Its centre, its digits and the lines under it."""


def check_numerals(
    items: Sequence[Item],
    boards: Iterable[tuple[Point, Cells]],
    along: Callable[[Point], tuple[float, ...]],
    words: Words,
    unnumbered: int = 0,
) -> Check:
    """`along` sorts points in the direction that the levels run. The first few levels may be `unnumbered`."""
    levels: defaultdict[int, list[Cells]] = defaultdict(list)
    starts: dict[int, tuple[float, ...]] = {}
    for place, board in sorted([(along(centre), board) for centre, board in boards]):
        levels[moves := rules.level(board)].append(board)
        starts.setdefault(moves, place)
    numerals = sorted(_numerals(items), key=lambda numeral: along(numeral[0]))
    wrong = 0
    for numeral, level in zip_longest(numerals, list(levels)[unnumbered:]):
        if numeral is None or numeral[1] != str(level):
            wrong += 1
            continue
        place = along(numeral[0])
        in_place = starts.get(level - 1, place) <= place <= starts.get(level + 1, place)
        wrong += not (in_place and _are_true(tuple(numeral[2]), tuple(levels[level]), words))
    return Check("numerals", EXHAUSTIVE, not wrong, {"read": len(numerals), "wrong": wrong})


def _numerals(items: Sequence[Item]) -> Iterator[Numeral]:
    """One that has lines under it heads their group."""
    for item in items:
        group = item if isinstance(item, Group) else Group((item,))
        if group.items and type(first := group.items[0]) is Text and first.role == "numeral":
            lines = [line for line in group.items[1:] if isinstance(line, Text)]
            yield first.bounds.moved(group.x, group.y).centre, first.string, lines


@lru_cache(16)  # a change of inks leaves them as they were
def _are_true(lines: tuple[Text, ...], level: tuple[Cells, ...], words: Words) -> bool:
    """Each line states one of the level's facts. There may not be room for all."""
    if not lines:
        return True
    ends = Counter(map(rules.result, level))
    turn = due_sentence(words, "level.turn", side="O" if rules.level(level[0]) % 2 else "X")
    facts = [
        turn if ends[None] else due_sentence(words, "level.end"),
        due_sentence(words, "count.boards", count=len(level)),
        *(due_sentence(words, "count.wins", count=ends[side], side=side) for side in "XO" if ends[side]),
        due_sentence(words, "count.draws", count=ends["draw"]) if ends["draw"] else None,
    ]
    return all(any(spells([line], fact) for fact in facts) for line in lines)
