"""The tables that the site's scripts read. The scripts hold no rules of the game, and form no plurals."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from poster.content import board_words
from poster.content.board_set import BoardSet
from poster.design.setting_types import SEPARATORS, SPELLINGS
from poster.game import rules, symmetry
from poster.game.catalogue import Catalogue, Entry
from poster.game.odds import Odds
from poster.game.rules import Cells
from poster.typeset.grid import COORDINATE
from poster.words.language import Words

JsonObject = dict[str, Any]


def column(values: Iterable[Any]) -> JsonObject:
    """Compress a list with many repeats into its distinct values, and the index of each item among them."""
    places: dict[Any, int] = {}
    chosen = [places.setdefault(value, len(places)) for value in values]
    return {"values": list(places), "chosen": chosen}


def game_tables(board_set: BoardSet, words: Words) -> JsonObject:
    """Return the JSON data that the web page's scripts need in every layout: the boards, their moves and their text."""
    solution, entries, shown = board_set.solution, board_set.catalogue.entries, board_set.labelled(words)
    levels = [words("site.panel.level", count=level) if level else words("site.panel.start") for level in range(10)]
    turns = [rules.to_move(entry.cells) for entry in entries]

    def among_children(entry: Entry, cells: Iterable[int]) -> tuple[int, ...]:
        """Return the indices in `entry.children` of the boards that moves on these cells lead to."""
        return tuple(sorted({entry.children.index(entry.moves[cell]) for cell in cells}))

    perfect = (solution.strategist[turn].choices(entry.cells) for entry, turn in zip(entries, turns, strict=True))
    return {
        "names": board_set.names,
        "cells": [entry.cells for entry in entries],
        "children": [entry.children for entry in entries],
        "columns": {
            "turn": column(turns),
            "level": column(levels[entry.level] for entry in entries),
            "result": column(entry.result for entry in entries),
            "lit": column(tuple(rules.winning_cells(entry.cells)) for entry in entries),
            "best": column(among_children(entry, each.best) for entry, each in zip(entries, shown, strict=True)),
            "perfect": column(map(among_children, entries, perfect)),
            "verdict": column(each.verdict for each in shown),
            "outlook": column(_outlooks(board_set, words)),
            "odds": column(_odds(board_set, words)),
            "games": column(_games(board_set.catalogue, words)),
        },
        "symmetries": [(each.name, each.sources, words(f"symmetry.{each.name}")) for each in symmetry.SYMMETRIES],
        "squares": [board_words.square(cell, words) for cell in range(9)],
        "hints": board_set.hints,
        "typing": {"coordinate": COORDINATE, "separators": SEPARATORS, "spellings": SPELLINGS},
        "unreachable": _unreachable(solution.catalogue, words),
        "words": {
            key.removeprefix("site."): sentence
            for key, sentence in words.sentences.items()
            if key.startswith("site.") and isinstance(sentence, str)
        },
        "between": words("joints.sentences"),
    }


def _outlooks(board_set: BoardSet, words: Words) -> Iterator[str]:
    """Yield a sentence for each board that says whose move it is and, if hints are on, who wins."""
    for entry in board_set.catalogue.entries:
        if board_set.hints or entry.result:
            yield board_words.outlook(entry.cells, board_set.solution, words)
        else:
            yield words("site.panel.to-move", side=rules.to_move(entry.cells))


def _odds(board_set: BoardSet, words: Words) -> Iterator[str]:
    """Yield a sentence for each board with the odds against a random player, or an empty string if it has none."""

    @cache
    def sentence(side: str, odds: Odds) -> str:
        if odds.win == 1:
            return words("site.details.odds-certain", side=side)
        wins, draws, losses = map(words.percent, odds)
        return words("site.details.odds", side=side, wins=wins, draws=draws, losses=losses)

    for entry in board_set.catalogue.entries:
        side = rules.to_move(entry.cells)
        yield (
            sentence(side, board_set.solution.perfect[side].odds(entry.cells))
            if board_set.hints and entry.moves
            else ""
        )


def _games(catalogue: Catalogue, words: Words) -> Iterator[str]:
    """Return a sentence for each board that counts the games through it. Turned and mirrored copies count once."""
    total = catalogue.distinct_games

    @cache
    def sentence(count: int) -> str:
        return words("site.details.games-all" if count == total else "site.details.games", count=count, all=total)

    return map(sentence, catalogue.games_through)


def _unreachable(whole: Catalogue, words: Words) -> JsonObject:
    """Return the sentences with which the web page's search explains why no game can reach a board that was typed.

    `tallies` covers impossible numbers of Xs and Os, keyed by the board's characters in sorted order. `boards` covers
    play that went on after a win, with one orientation of each such board.
    """

    def reasons(boards: dict[str, Cells]) -> dict[str, str]:
        found = {key: rules.why_unreachable(board) for key, board in boards.items()}
        return {key: words(f"unreachable.{why.clause}", **why.facts) for key, why in found.items() if why}

    tallies = [
        ("X" * crosses + "O" * noughts).ljust(9, ".") for crosses in range(10) for noughts in range(10 - crosses)
    ]
    out_of_turn = [board for board in tallies if (why := rules.why_unreachable(board)) and why.clause == "turns"]
    played_on = [entry.cells for entry in whole.entries if entry.result]
    seen: set[Cells] = set()
    for board in played_on:  # it grows as it is read
        for cell in (cell for cell in range(9) if board[cell] == "."):
            if (later := board[:cell] + rules.to_move(board) + board[cell + 1 :]) not in seen:
                seen.update(symmetry.images(later))
                played_on.append(later)
    return {
        "tallies": reasons({"".join(sorted(board)): board for board in out_of_turn}),
        "boards": reasons({board: board for board in played_on if board in seen}),
    }
