"""The Python calls. They share one pipeline, so the game is solved and proved only once in a process.

Each call imports its drawing code only when it runs, so that looking up a board stays quick.
"""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Unpack

from poster.content.boards import Board
from poster.design.figure import figure_design
from poster.design.settings import Design, load_design
from poster.design.spelling import Spelling
from poster.errors import BadInput
from poster.jobs.keywords import FigureSettings, File, Settings
from poster.solved import SOLVED, Atlas, design_of

if TYPE_CHECKING:
    from poster.jobs.drawing import Drawing
    from poster.jobs.render import Rendered
    from poster.pipeline import Pipeline

NOT_A_FILE = "design and output take file names. Give settings as keywords."


@cache
def pipeline() -> "Pipeline":
    from poster.pipeline import Pipeline

    return Pipeline(SOLVED)


def render(
    design: File | None = None,
    output: File | Sequence[File] | None = None,
    *,
    format: str | None = None,
    **settings: Unpack[Settings],
) -> "Rendered":
    """Solve, verify, lay out and write a poster.

    `design` is a design file, and `settings` override it as flags do: `paper="A1"`, `hints=False`, `from_="x........"`.
    `output` is one or more files, by default output/poster.pdf and output/poster.svg.

    Raises `BadInput`, `CheckFailed` or `WriteFailed`, and then leaves every existing file as it was.
    """
    from poster.export.common import untracked
    from poster.jobs.render import outputs_named, write_poster

    paths: list[Any] = list(output) if isinstance(output, list | tuple) else [] if output is None else [output]
    if not all(isinstance(each, str | os.PathLike) for each in paths):
        raise BadInput(NOT_A_FILE)
    with _caller(design, settings) as (file, spelling):
        chosen, outputs = load_design(file, settings), outputs_named(paths, format)
        done = write_poster(pipeline(), _answered(chosen), outputs, [file] if file else [], untracked)
    return done._replace(warnings=list(map(spelling, done.warnings)), remarks=list(map(spelling, done.remarks)))


def draw(design: File | None = None, **settings: Unpack[Settings]) -> "Drawing":
    """Draw and check a poster as `render` does, but return it in memory and write nothing.

    A notebook shows the result, and its `save` and `to_bytes` export it.
    """
    from poster.jobs.render import PosterDrawing

    with _caller(design, settings) as (file, spelling):
        return PosterDrawing(pipeline(), _answered(load_design(file, settings))).for_caller(spelling)


def figure(
    board: str | Board | None = None,
    design: File | None = None,
    *,
    depth: int | None = None,
    level: int | None = None,
    width: str | None = None,
    highlight: str | int | Collection[int] | None = None,
    **settings: Unpack[FigureSettings],
) -> "Drawing":
    """Draw a picture cropped to its content: one board, a tree `depth` moves deep, a `game`, or a `level`.

    `board` is a coordinate such as "K17", cells such as "x.o/.x./..o", or a `Board`, which brings its own design.
    `width` is a length such as "8cm" or "1200px". `highlight` picks out squares of the board, 1 to 9. The report holds
    only the checks that read this figure back.
    """
    from poster.jobs.figure import FigureDrawing

    with _caller(design, settings) as (file, spelling):
        base = design_of(board) if isinstance(board, Board) and not file else load_design(file)
        options = {"depth": depth, "level": level, "width": width, "highlight": highlight}
        asked = figure_design(base, settings, None if board is None else _typed(board), options)
        poster = _answered(asked.poster)
        answers = asked._replace(poster=poster, design=replace(asked.design, colour_by=poster.colour_by))
        return FigureDrawing(answers).for_caller(spelling)


def board(board: str | Board, design: File | None = None, **settings: Unpack[Settings]) -> Board:
    """Look up one board by its coordinate on the design's poster, such as "K17", or by cells such as "x.o/.x./..o"."""
    with _caller(design, settings) as (file, _):
        atlas = Atlas(load_design(file, settings), _figure_of)
        return atlas.board(atlas.board_set.find(_typed(board))[1])


def boards(design: File | None = None, **settings: Unpack[Settings]) -> list[Board]:
    """Return every board of the design's poster, in catalogue order."""
    with _caller(design, settings) as (file, _):
        return Atlas(load_design(file, settings), _figure_of).boards()


def _figure_of(board: Board) -> "Drawing":
    return figure(board, labels=design_of(board).labels)


def _answered(design: Design) -> Design:
    """Return the design with the user's `layout` and `colour_by` functions replaced by their answers for each board."""
    from poster.jobs.classes import answered

    return answered(design, _figure_of)


@contextmanager
def _caller(design: object, settings: Mapping[str, Any]) -> Iterator[tuple[Path | None, Spelling]]:
    """Yield the design file's path, if any, and a `Spelling` that names settings as the Python caller wrote them.

    Errors raised in the block are reworded to name settings in that way.
    """
    if not isinstance(design, str | os.PathLike | None):
        raise BadInput(NOT_A_FILE)
    file = None if design is None else Path(design)
    with (spelling := Spelling(file, settings, python=True)).errors():
        yield file, spelling


def _typed(board: str | Board) -> str:
    return board.cells if isinstance(board, Board) else str(board)
