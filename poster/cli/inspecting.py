"""The commands that print information. Each imports the game only when it runs, so that `--help` starts quickly."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from poster.cli.flags import DesignFile
from poster.cli.messages import say, wrote
from poster.design import presets, reading, themes
from poster.design.layouts import LAYOUTS, PARTS
from poster.design.setting_types import STYLES
from poster.design.settings import Design, load_design
from poster.errors import CheckFailed
from poster.files.paths import expanded
from poster.files.targets import write_all
from poster.game.colourings import COLOURINGS
from poster.typeset.units import PAPERS, UNIT_NAMES
from poster.words.language import NAMES

if TYPE_CHECKING:
    from poster.content.report import Report


def verify(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")] = False,
    smt2: Annotated[
        str | None, typer.Option(metavar="DIR", help="Write the proof obligations here, for any SMT solver.")
    ] = None,
) -> None:
    """Run every check: on the game, in z3, and on each layout as it is drawn.

    \b
    Example:
      ttt-poster verify --json --smt2 proofs
    """
    import json

    from poster.files.derived import refuse_foreign
    from poster.pipeline import Pipeline

    report = Pipeline().verify_everything()
    if smt2:
        scripts = {expanded(smt2) / f"{asked.name}.smt2": asked.script.encode() for asked, _, _ in report.proofs}
        refuse_foreign(scripts)
        write_all(scripts)
        say(wrote(scripts))
    if as_json:
        print(json.dumps(report.as_json(), indent=2), flush=True)
    else:
        _print_table(report)
    if report.failures:
        raise CheckFailed(f"{report.summary}: {', '.join(check.name for check in report.failures)}.")


def _print_table(report: "Report") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from poster.content.report import KINDS
    from poster.words.language import english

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
        str, typer.Argument(metavar="BOARD_OR_COORDINATE", help="Such as K17, or x.o/.x./..o in any orientation.")
    ],
    design: DesignFile = None,
    **settings: Any,
) -> None:
    """Describe one board: where it hangs, its value, best moves, odds, parents and children.

    \b
    Examples:
      ttt-poster show k7
      ttt-poster show "x.o/.x./..o" --paper A1
    """
    chosen = load_design(design, settings)
    from poster.jobs import data
    from poster.solved import SolvedGame

    print(data.describe(board, chosen, SolvedGame().board_set(chosen)), flush=True)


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
