"""The commands. Each imports the pipeline only when it runs, so that `--help` starts quickly."""

import json
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from poster.cli.messages import say, track, warn, wrote
from poster.design import presets, reading, themes
from poster.design.figure import MOST_DEPTH, figure_design
from poster.design.layouts import LAYOUTS, OF_A_FIGURE, PARTS
from poster.design.setting_types import STYLES, bundled_language, choice, whole_number
from poster.design.settings import Design, load_design
from poster.design.spelling import Spelling
from poster.errors import BadInput, CheckFailed, blaming, plural
from poster.files import targets
from poster.files.paths import command_line, expanded, file_to_write
from poster.game.colourings import COLOURINGS
from poster.typeset.units import PAPERS, UNIT_NAMES
from poster.words.language import NAMES, english

if TYPE_CHECKING:
    from poster.content.report import Report
    from poster.pipeline import Pipeline


USUAL_DESIGN = Path("poster.toml")
DesignFile = Annotated[
    str | None, typer.Argument(metavar="DESIGN", help="A file of settings, as `init` writes. Options override it.")
]
Format = Annotated[
    str | None, typer.Option("--format", metavar="NAME", help="The file format, if the output's name has no extension.")
]


def output_option(help: str) -> Any:
    return typer.Option("--output", "-o", metavar="FILE", help=help)


@cache
def _pipeline() -> "Pipeline":
    """Return the process's one pipeline. Keeping it spares the time that freeing its pictures would take at exit."""
    from poster.pipeline import Pipeline

    return Pipeline()


def _paths(design: str | None) -> list[Path]:
    return [Path(design)] if design else []


def render(
    design: DesignFile = None,
    output: Annotated[
        list[str] | None,
        output_option(
            "The file to write: .pdf, .svg, .png, .jpg or .html, or - for standard output. "
            "Repeat the option to write several. "
            "Default: output/poster.pdf and output/poster.svg"
        ),
    ] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Make the poster.

    \b
    Examples:
      ttt-poster render --preset river --paper 50x70cm -o print.pdf
      ttt-poster render --paper A1 --theme bauhaus -o poster.pdf
      ttt-poster render --press -o for-the-shop.pdf
      ttt-poster render --sheets 3x3 -o home.pdf
      ttt-poster render --inks navy,tomato --hide footer -o boards.svg
      ttt-poster render poster.toml -o index.html -o poster.pdf
    """
    chosen = load_design(design, settings)
    from poster import fonts
    from poster.jobs.render import outputs_named, write_poster

    outputs = outputs_named(output or (), format)
    done = write_poster(_pipeline(), chosen, outputs, _paths(design), track)
    warn(map(Spelling(design, settings), done.warnings))
    tiles = f", on {plural(done.tiles, 'sheet')} plus a page that shows how to join them" if done.tiles else ""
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

    paths = output or ["-"]
    outputs = targets.resolve(paths, format or ("json" if paths == ["-"] else None), WRITERS)
    targets.refuse_overwriting([each.path for each in outputs], [*chosen.inputs, *_paths(design)])
    boards = board_data(chosen)
    targets.deliver({each.path: WRITERS[each.format](boards).encode() for each in outputs})
    if paths != ["-"]:
        say(f"{wrote(each.path for each in outputs)}: {len(boards['boards'])} boards.")


def compare(
    design: DesignFile = None,
    vary: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SETTING=A,B",
            help='A setting and the values to try. Put a value that holds a comma in "quotes". '
            "Repeat the option to try every combination of several settings.",
        ),
    ] = None,
    output: Annotated[
        list[str] | None, output_option("A .pdf, .svg, .png or .jpg file. Default: output/compare.pdf")
    ] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Show several variants of a poster side by side on one page, each with a close-up.

    \b
    Example:
      ttt-poster compare --vary theme=classic,mono --vary paper=A1,A0 -o variants.png
    """
    chosen = load_design(design, settings)
    from poster.export.formats import FORMATS
    from poster.jobs.compare import write_comparison

    outputs = targets.resolve(output or targets.usual_paths("compare", format, ["pdf"]), format, FORMATS)
    count, warnings = write_comparison(_pipeline(), chosen, _paths(design), vary or (), outputs, track)
    warn(map(Spelling(design, settings), warnings))
    say(f"{wrote(each.path for each in outputs)}: {plural(count, 'variant')}.")


FIGURE_HELP = {
    "game": 'Draw a game move by move, from BOARD if you give one. Give squares such as "5 1 9 3", or perfect.',
    "children": "Add the coordinates of each board's parents and children. Choose from: squares, list.",
    "hints": "Say who wins each board, and mark the best moves and any mistakes. Default: on",
    "labels": "Print each board's coordinate. By default this is done only if you gave the board as a coordinate.",
    "hide": f"Parts to leave out. Choose from: {', '.join(OF_A_FIGURE)}.",
    "colour-by": f"What a board's colour means. Choose from: {', '.join(COLOURINGS)}. Default: value",
    "dpi": "Pixels per inch in a PNG or JPEG. By default 300, or more for a small figure and fewer for a large one.",
    "colour-space": "The colour space of a PDF: cmyk or rgb. By default rgb, unless another setting needs CMYK.",
    "pdf-standard": "With x4 or x1a the PDF is in CMYK, for a press. Default: none, in sRGB",
    "preset": f"Take the look and the coordinates of a preset. Choose from: {', '.join(presets.BUNDLED)}.",
    "from": "Use the coordinates of the poster that shows only what can follow this board.",
    "paper": "The paper of the poster whose coordinates to use. To size the figure itself, give --width.",
}
"""The help of the settings whose meaning or default differs between a figure and a poster."""


def figure(
    board: Annotated[
        str | None,
        typer.Argument(metavar="BOARD", help="A coordinate such as K17, or a board's rows such as x.o/.x./..o"),
    ] = None,
    design: DesignFile = None,
    depth: Annotated[
        str | None, typer.Option(metavar="N", help=f"Also draw the boards of the next N moves, up to {MOST_DEPTH}.")
    ] = None,
    level: Annotated[str | None, typer.Option(metavar="N", help="Draw all the boards that have N marks.")] = None,
    width: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="The width of the figure, such as 8cm or 1200px.")
    ] = None,
    highlight: Annotated[
        str | None, typer.Option(metavar="SQUARES", help='The squares to highlight, numbered 1 to 9, such as "1 5".')
    ] = None,
    output: Annotated[
        list[str] | None,
        output_option("A .pdf, .svg, .png or .jpg file. Default: output/figure.pdf and output/figure.svg"),
    ] = None,
    format: Format = None,
    **settings: Any,
) -> None:
    """Draw a few boards for an article or a slide: one board, the moves after it, a game or a level.

    Coordinates are those of the default poster, or of the one that a design file or --paper gives.

    \b
    Examples:
      ttt-poster figure K17 --highlight "1 5" -o board.svg
      ttt-poster figure x.o/.x./... --depth 2 --width 15cm -o moves.pdf
      ttt-poster figure --game "5 2 1 9 7" --background transparent -o game.png
      ttt-poster figure --level 2 --theme midnight --width 1200px -o level.png
    """
    options = {"depth": depth, "level": level, "width": width, "highlight": highlight}
    asked = figure_design(load_design(design), settings, board, options)
    from poster.jobs.figure import FigureDrawing

    outputs = targets.resolve(output or targets.usual_paths("figure", format), format, FigureDrawing.FORMATS)
    drawing = FigureDrawing(asked, {each.format for each in outputs})
    written = drawing.write(outputs, _paths(design), track)
    warn(map(Spelling(design, settings), drawing.warnings))
    say(wrote(written))


def watch(
    design: DesignFile = None,
    port: Annotated[
        str, typer.Option(metavar="N", help="The port to serve on. If it is busy, a free one is used.")
    ] = "8765",
    open_browser: Annotated[bool, typer.Option("--open/--no-open", help="Open the studio in a browser.")] = True,
    **settings: Any,
) -> None:
    """Design the poster in a browser, with a preview that updates as you change settings or files.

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


def init(
    file: Annotated[
        str | None,
        typer.Argument(metavar="FILE", help="The file to write. Default: poster.toml, theme.toml or language.toml"),
    ] = None,
    copy_theme: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write a theme file instead, starting from this bundled theme.")
    ] = None,
    copy_language: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Write a language file instead, to translate or reword a bundled language."),
    ] = None,
    **settings: Any,
) -> None:
    """Write a design, theme or language file for you to edit. An existing file is never overwritten.

    \b
    Examples:
      ttt-poster init --paper A1
      ttt-poster init night.toml --copy-theme midnight
      ttt-poster init words.toml --copy-language en
    """
    design = load_design(None, settings)
    from poster.design import toml_writer

    if copy_theme is not None and copy_language is not None:
        raise BadInput("--copy-theme and --copy-language write different files. Run init once for each.")
    if copy_theme is not None:
        path, flag = _new_file(file, "theme.toml"), ["--theme"]
        with blaming("--copy-theme"):
            text = toml_writer.theme_file(choice(*themes.BUNDLED).parse(copy_theme))
    elif copy_language is not None:
        path, flag = _new_file(file, "language.toml"), ["--language"]
        with blaming("--copy-language"):
            text = toml_writer.language_file(bundled_language(copy_language))
    else:
        path, flag = _new_file(file, USUAL_DESIGN.name), []
        text = toml_writer.design_file(design, path.parent)
    targets.deliver({path: text.encode(errors="replace")})
    if flag:
        warn(f"--{key} has no effect when a theme or language is copied." for key in sorted(design.given))
    say(f"{wrote([path])}. See it with: {command_line('ttt-poster', 'watch', *flag, str(path))}")


def _new_file(typed: str | None, usual: str) -> Path:
    """Return the path that `init` should write, and raise `BadInput` if a file is already there."""
    path = file_to_write(typed or usual, usual)
    if os.path.lexists(path):
        raise BadInput(f"{path} exists already. Name another file, or move that one.")
    return path


def verify(
    design: DesignFile = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
    smt2: Annotated[
        str | None, typer.Option(metavar="DIR", help="Write z3's five questions into this folder, for any SMT solver.")
    ] = None,
    **settings: Any,
) -> None:
    """Run and list every check on the solved game and on the drawn picture.

    Given a design file, or any of the options of render, it checks that design. Otherwise it checks every layout.

    \b
    Examples:
      ttt-poster verify --json --smt2 proofs
      ttt-poster verify poster.toml --layout rings
    """
    is_given = design is not None or any(value is not None for value in settings.values())
    report = _pipeline().verify(load_design(design, settings) if is_given else None)
    if smt2:
        scripts = {expanded(smt2) / f"{asked.name}.smt2": asked.script.encode() for asked, _, _ in report.proofs}
        targets.refuse_foreign(scripts)
        targets.write_all(scripts)
        say(wrote(scripts))
    if as_json:
        print(json.dumps(report.as_json(), indent=2), flush=True)
    else:
        _print_table(report)
    if report.failures:
        raise CheckFailed(f"{report.summary}: {', '.join(check.name for check in report.failures)}.")


def _print_table(report: "Report") -> None:
    """Print a table of the checks and their results, followed by a summary."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from poster.content.report import KINDS

    table = Table("Claim", "Computed", "Checked against", "Result", box=box.SIMPLE_HEAD, pad_edge=False)
    for column in table.columns:
        column.overflow = "fold"
    for check in report.checks:
        told = check.told(english())
        result = Text(f"{told.result}, {check.kind}", "green") if check.passed else Text(told.result, "bold red")
        table.add_row(told.claim, told.value, told.against, result)
    console = Console(markup=False, highlight=False, emoji=False)
    if not console.is_terminal:
        console.width = 200  # one line a check, for grep
    console.print(table)
    lines = [
        *(f"{kind}: {english()(f'report.meaning.{kind}')}" for kind in KINDS),
        *report.provenance(english()),
        f"{report.summary}.",
    ]
    print("\n".join(lines), flush=True)


def show(
    board: Annotated[
        str, typer.Argument(metavar="BOARD_OR_COORDINATE", help="A coordinate such as K17, or rows such as x.o/.x./..o")
    ],
    design: DesignFile = None,
    **settings: Any,
) -> None:
    """Describe one board: its place on the poster, who wins, its best moves, and the boards before and after it.

    \b
    Examples:
      ttt-poster show k7
      ttt-poster show "x.o/.x./..o" --paper A1
    """
    chosen = load_design(design, settings)
    from poster.jobs.data import describe

    print(describe(board, chosen), flush=True)


def list_choices() -> None:
    """List the presets, papers, themes, layouts, board styles, colourings, languages and parts to choose from."""
    groups: dict[str, Mapping[str, str]] = {
        "Presets (--preset)": {name: presets.description(name) for name in presets.BUNDLED},
        "Papers (--paper)": {
            Design.paper.name: f"{Design.paper.dimensions} (the default)",
            **{paper.name: paper.dimensions for paper in PAPERS.values()},
            "WxH": f"any size, in {UNIT_NAMES}",
        },
        "Themes (--theme)": {name: reading.read_table(path)["description"] for name, path in themes.BUNDLED.items()},
        "Layouts (--layout)": {name: layout.description for name, layout in LAYOUTS.items()},
        "Board styles (--board-style)": {
            name: path.read_text("utf-8").splitlines()[0].strip('".') for name, path in STYLES.items()
        },
        "Colourings (--colour-by)": {name: colouring.description for name, colouring in COLOURINGS.items()},
        "Languages (--language)": {tag: ", ".join(names) for tag, names in NAMES.items()},
        "Parts (--hide)": PARTS,
    }
    sections = (
        "\n".join([title, *(f"  {name:<13}{text}" for name, text in rows.items())]) for title, rows in groups.items()
    )
    print("\n\n".join(sections), flush=True)
