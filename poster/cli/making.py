"""The commands that make something. Each loads the pipeline only once it runs, so that help need not wait for it."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from poster.cli.flags import DesignFile, Format, output_option
from poster.cli.messages import say, track, warn, wrote
from poster.design.settings import load_design
from poster.design.spelling import Spelling
from poster.errors import plural
from poster.files import targets
from poster.files.writing import refuse_overwriting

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
            "A .pdf, .svg, .png or .html file, or - for standard output. Repeat it for more. "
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
    output: Annotated[list[str] | None, output_option("A .pdf, .svg or .png file. Default: output/compare.pdf")] = None,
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
