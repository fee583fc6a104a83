"""The scripts' answers for every board that can be typed, against Python's."""

import re
from functools import cache
from itertools import product
from pathlib import Path

import pytest

from poster.design.setting_types import parse_board
from poster.errors import BadInput
from poster.game import rules
from poster.words.language import english
from tests.support.command import ROOT
from tests.support.pages import laid_out

NAMES = "BOARDS, addressOf, boardAt, lookUp, movesFrom, stateAt, turnOnto"
WIDE = "Ｋ１７", "×○・／．ｘ．／．．〇"


@pytest.fixture
def scripts(open_site, default):
    """The default site, with its modules' functions in reach."""
    page = (default / "index.html").read_text("utf-8")
    Path("open.html").write_text(
        page.replace("performance.mark(", f"Object.assign(window, {{{NAMES}}}); performance.mark("), "utf-8"
    )
    return open_site(Path("open.html"))


def test_every_typed_board_and_move(scripts, solution):
    board_set, boards = laid_out().view.board_set, ["".join(cells) for cells in product("XO.", repeat=9)]
    found = scripts.evaluate(
        """() => Array.from({length: 3 ** 9}, (_, number) => {
          const typed = [...number.toString(3).padStart(9, '0')].map(digit => 'XO.'[digit]).join('');
          const {position, notice} = lookUp(typed);
          if (notice) return notice;
          const board = boardAt(position), moves = movesFrom(position);
          const cells = wanted => moves.filter(wanted).map(move => move.cell).join('');
          const lit = turnOnto(board, position).sources.map((source, cell) => board.lit.includes(source) ? cell : '');
          const back = stateAt(addressOf({...stateAt(''), position})).position;
          return [board.name, cells(() => true), cells(move => move.best),
                  cells(move => board.perfect.includes(move.board.id)), lit.join(''), back].join();
        }).join('|')"""
    )
    for board, told in zip(boards, found.split("|"), strict=True):
        if board not in solution.graph:
            with pytest.raises(BadInput) as refusal:
                parse_board(board)
            assert told.split(": ")[1] == str(refusal.value).split(": ")[1]
            continue
        lit = rules.winning_cells(board)
        perfect = solution.strategist[rules.to_move(board)].choices(board)
        cells = ["".join(map(str, each)) for each in (rules.moves(board), solution.hinted_moves(board), perfect, lit)]
        assert told.split(",") == [board_set.names[solution.catalogue.by_position[board].id], *cells, board]

    for text in ("K-17", "k 17", "#k17", "K:017", "aa,23", "×0_ -x- **o", "x.o|.x.|..o", "xo./…/...", *WIDE):
        assert scripts.evaluate("text => lookUp(text).position", text) == board_set.find(text)[1]

    # Every game passes through one first move, and through one ending.
    counts = [int(each.split()[0].replace(",", "")) for each in scripts.evaluate("BOARDS.slice(1).map(b => b.games)")]
    entries = solution.catalogue.entries[1:]
    for passes in (lambda entry: entry.level == 1, lambda entry: entry.result):
        assert sum(count for count, entry in zip(counts, entries, strict=True) if passes(entry)) == 26_830


@cache
def score(board):
    """For the side that has just moved, worked out here afresh. A sooner win scores more."""
    if result := rules.result(board):
        return 0 if result == "draw" else 1 + board.count(".")
    return -max(map(score, rules.moves(board).values()))


def test_the_best_moves_and_the_perfect_opponents_are_the_best(scripts):
    told = scripts.evaluate(
        """() => BOARDS.filter(board => !board.result).map(({cells, perfect}) => [cells,
          movesFrom(cells).filter(move => move.best).map(move => move.cell),
          movesFrom(cells).filter(move => perfect.includes(move.board.id)).map(move => move.cell)])"""
    )
    assert len(told) == 627
    for board, marked, played in told:
        scores = {cell: score(after) for cell, after in rules.moves(board).items()}
        best = [cell for cell in scores if scores[cell] == max(scores.values())]
        assert marked == (best if len(best) < len(scores) else []), board
        assert played and set(played) <= set(best), board


def test_the_scripts_ask_only_for_sentences_that_exist():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "poster/site/scripts").glob("*.js"))
    asked = set(re.findall(r'say\(\s*"([a-z.-]+)"', source))
    assert len(asked) > 10
    assert {f"site.{key}" for key in asked} <= english().sentences.keys()
