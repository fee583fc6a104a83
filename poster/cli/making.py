"""The commands that draw. Each imports the pipeline only when it runs, so that `--help` starts quickly."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from poster.cli.flags import DesignFile, Format, output_option
from poster.cli.messages import say, track, warn, wrote
from poster.design import presets
from poster.design.figure import MOST_DEPTH, figure_design
from poster.design.layouts import OF_A_FIGURE
from poster.design.setting_types import whole_number
from poster.design.settings import load_design
from poster.design.spelling import Spelling
from poster.errors import BadInput, blaming, plural
from poster.files import targets
from poster.files.paths import command_line
from poster.files.targets import refuse_overwriting
from poster.game.colourings import COLOURINGS

if TYPE_CHECKING:
    from poster.pipeline import Pipeline


@cache
def _kept_pipeline() -> "Pipeline":
    """It lasts as long as the process, which leaves without freeing its pictures."""
    from poster.pipeline import Pipeline

    return Pipeline()


def _paths(design: str | None) -> list[Path]:
    return [Path(design)] if design else []


def render(
    design: DesignFile = None,
    output: Annotated[
        list[str] | None,
        output_option(
            "A .pdf, .svg, .png, .jpg or .html file, or - for standard output. Repeat it for more. "
            "Default: output/poster.pdf and output/poster.svg"
        ),
    ] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Make the poster.

    \b
    Examples:
      ttt-poster render --paper A1 --theme bauhaus -o poster.pdf
      ttt-poster render --press -o for-the-shop.pdf
      ttt-poster render --sheets 3x3 -o tiles.pdf
      ttt-poster render --inks navy,tomato --hide footer -o boards.svg
      ttt-poster render poster.toml -o index.html -o poster.pdf
    """
    chosen = load_design(design, settings)
    from poster import fonts
    from poster.jobs.render import outputs_named, write_poster

    outputs = outputs_named(output or (), format)
    done = write_poster(_kept_pipeline(), chosen, outputs, _paths(design), track)
    warn(map(Spelling(design, settings), done.warnings))
    tiles = f", on {plural(done.tiles, 'sheet')} after a guide" if done.tiles else ""
    say(f"{wrote(done.files)}\nThe paper is {done.paper.dimensions}{tiles}. {done.report.summary}.")
    if chosen.editable and any(each.format == "svg" for each in outputs):
        say(f"To edit its text, install the bundled fonts from {Path(str(fonts.__file__)).parent}")
    for line in done.remarks:
        say(line)


def data(
    design: DesignFile = None,
    output: Annotated[list[str] | None, output_option("A .json or .csv file. Default: JSON on standard output")] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Write the boards as JSON or CSV, with the coordinates that they have on the poster.

    \b
    Example:
      ttt-poster data --paper A1 -o boards.csv
    """
    chosen = load_design(design, settings)
    from poster.jobs.data import WRITERS, board_data
    from poster.solved import SolvedGame

    paths = output or ["-"]
    outputs = targets.resolve(paths, format or ("json" if paths == ["-"] else None), WRITERS)
    refuse_overwriting([each.path for each in outputs], [*chosen.inputs, *_paths(design)])
    boards = board_data(SolvedGame(), chosen)
    targets.deliver({each.path: WRITERS[each.format](boards).encode() for each in outputs})
    if paths != ["-"]:
        say(f"{wrote(each.path for each in outputs)}: {len(boards['boards'])} boards.")


def compare(
    design: DesignFile = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="KEY=A,B",
            help='A setting and its values; put one that holds a comma in "quotes". Repeat it for every combination.',
        ),
    ] = None,
    output: Annotated[
        list[str] | None, output_option("A .pdf, .svg, .png or .jpg file. Default: output/compare.pdf")
    ] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Make a contact sheet of variants, each with a close-up and a caption.

    \b
    Example:
      ttt-poster compare --vary theme=classic,mono --vary paper=A1,A0 -o sheet.png
    """
    chosen = load_design(design, settings)
    from poster.export.formats import FORMATS
    from poster.jobs.compare import write_comparison
    from poster.pipeline import Pipeline

    outputs = targets.resolve(output or targets.usual_paths("compare", format, ["pdf"]), format, FORMATS)
    count, warnings = write_comparison(Pipeline(), chosen, _paths(design), vary or (), outputs, track)
    warn(map(Spelling(design, settings), warnings))
    say(f"{wrote(each.path for each in outputs)}: {plural(count, 'variant')}.")


OWN_HELP = {
    "game": 'A game move by move, from the board if there is one: squares 1 to 9, such as "5 1 9 3"; or perfect.',
    "children": "Add the coordinates of each board's parents and children. Choose from: squares, list.",
    "hints": "Verdicts, and marks on the best moves and on mistakes. Default: on",
    "labels": "Each board's coordinate. By default only if you name the board by one.",
    "hide": f"Parts to leave out. Choose from: {', '.join(OF_A_FIGURE)}.",
    "colour-by": f"What a board's colour means. Choose from: {', '.join(COLOURINGS)}. Default: value",
    "dpi": "Pixels to the inch in a PNG. By default 300, or more for a small figure and fewer for a large one.",
    "colour-space": "Of a PDF: cmyk or rgb. By default rgb, unless a spot ink or another setting asks for a press.",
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
        list[str] | None,
        output_option("A .pdf, .svg, .png or .jpg file. Default: output/figure.pdf and output/figure.svg"),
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


def watch(
    design: DesignFile = None,
    port: Annotated[str, typer.Option(metavar="N", help="If it is busy, a free one is used.")] = "8765",
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the studio in a browser.")] = True,
    **settings: Any,
) -> None:
    """Design the poster in a browser, with controls and a picture that follows your files.

    \b
    Examples:
      ttt-poster watch
      ttt-poster watch poster.toml
    """
    load_design(None, settings)  # a file can be mended while it runs, but a flag cannot
    import webbrowser
    from threading import Thread

    from poster.studio.server import HOST, listen
    from poster.studio.studio import Studio, summary
    from poster.studio.watcher import Watcher

    with blaming("--port"):
        wanted = whole_number(0, 65535).parse(port)
    if design and not Path(design).is_file():
        raise BadInput(f"There is no file {design}. Make one with: {command_line('ttt-poster', 'init', design)}")
    watcher = Watcher(Path(design) if design else None, settings)
    try:
        with listen(wanted, Studio(watcher)) as server:
            state = watcher.redraw()
            Thread(target=server.serve_forever, daemon=True).start()
            address = f"http://{HOST}:{server.port}/"
            busy = "" if wanted in (0, server.port) else f"Port {port} is busy. "
            say(f"{busy}Previewing at {address} Press Ctrl-C to stop.")
            if open_browser:
                Thread(target=webbrowser.open, args=[address], daemon=True).start()
            while True:
                if state.error:
                    say(f"Error: {Spelling(design, settings)(state.error)}")
                elif state.drawing:
                    say(summary(state.drawing))
                watcher.wait_for_change()
                state = watcher.redraw()
    except KeyboardInterrupt:
        say("Stopped.")
