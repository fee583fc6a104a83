"""The `figure` command. It loads the pipeline only once it runs, so that help need not wait for it."""

from pathlib import Path
from typing import Annotated, Any

import typer

from poster.cli.flags import DesignFile, Format, output_option
from poster.cli.messages import say, track, warn, wrote
from poster.design import presets
from poster.design.figure import MOST_DEPTH, figure_design
from poster.design.parts import OF_A_FIGURE
from poster.design.settings import load_design
from poster.design.spelling import Spelling
from poster.files import targets
from poster.game.colourings import COLOURINGS

OWN_HELP = {
    "game": 'A game move by move, from the board if there is one: squares 1 to 9, such as "5 1 9 3"; or perfect.',
    "children": "Add the coordinates of each board's parents and children. Choose from: squares, list.",
    "hints": "Verdicts, and marks on the best moves and on mistakes. Default: on",
    "labels": "Each board's coordinate. By default only if you name the board by one.",
    "hide": f"Parts to leave out. Choose from: {', '.join(OF_A_FIGURE)}.",
    "colour-by": f"What a board's colour means. Choose from: {', '.join(COLOURINGS)}. Default: value",
    "dpi": "Pixels to the inch in a PNG. By default 300, or more for a small figure and fewer for a large one.",
    "pdf-standard": "With x4 or x1a the PDF is in CMYK, for a press. Default: none, in sRGB",
    "preset": f"Take the look and the coordinates of a preset. Choose from: {', '.join(presets.BUNDLED)}.",
    "from": "Draw from what can follow this board, with the coordinates of that excerpt.",
    "paper": "The poster whose coordinates are meant. The figure's own size is --width.",
}
"""Where a setting has another meaning or default than on a poster."""


def figure(
    board: Annotated[
        str | None, typer.Argument(metavar="BOARD", help="Such as K17; or x.o/.x./..o, which stays that way up.")
    ] = None,
    design: DesignFile = None,
    depth: Annotated[
        str | None, typer.Option(metavar="N", help=f"A tree of what follows the board, up to {MOST_DEPTH} moves deep.")
    ] = None,
    level: Annotated[str | None, typer.Option(metavar="N", help="All the boards after this many moves.")] = None,
    width: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Such as 8cm, or 1200px for a PNG of just that width.")
    ] = None,
    highlight: Annotated[
        str | None, typer.Option(metavar="SQUARES", help='Squares of the board to pick out, 1 to 9, such as "1 5".')
    ] = None,
    output: Annotated[
        list[str] | None, output_option("A .pdf, .svg or .png file. Default: output/figure.pdf and output/figure.svg")
    ] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Draw one board, a tree, a game or a level, cropped for an article or a slide.

    Coordinates are those of the default poster, or of the one that a design file or --paper gives.

    \b
    Examples:
      ttt-poster figure K17 --highlight "1 5" -o board.svg
      ttt-poster figure x.o/.x./... --depth 2 --width 15cm -o tree.pdf
      ttt-poster figure --game "5 2 1 9 7" --background transparent -o game.png
      ttt-poster figure --level 2 --theme midnight --width 1200px -o level.png
    """
    options = {"depth": depth, "level": level, "width": width, "highlight": highlight}
    asked = figure_design(load_design(design), settings, board, options)
    from poster.jobs.figure import FigureDrawing
    from poster.pipeline import Pipeline

    outputs = targets.resolve(output or targets.usual_paths("figure", format), format, FigureDrawing.FORMATS)
    drawing = FigureDrawing(Pipeline(), asked, {each.format for each in outputs})
    written = drawing.write(outputs, [Path(design)] if design else [], track)
    warn(map(Spelling(design, settings), drawing.warnings))
    say(wrote(written))
