"""The command that lists what there is to choose from."""

from collections.abc import Mapping

from poster.design import presets, reading, themes
from poster.design.layouts import LAYOUTS
from poster.design.parts import PARTS
from poster.design.settings import Design
from poster.game.colourings import COLOURINGS
from poster.typeset.units import PAPERS, UNIT_NAMES
from poster.words.bundled import NAMES


def list_choices() -> None:
    """List the presets, papers, themes, layouts, colourings, languages and parts."""
    groups: dict[str, Mapping[str, str]] = {
        "Presets (--preset)": {name: presets.description(name) for name in presets.BUNDLED},
        "Papers (--paper)": {
            Design.paper.name: f"{Design.paper.dimensions} (the default)",
            **{paper.name: paper.dimensions for paper in PAPERS.values()},
            "WxH": f"any size, in {UNIT_NAMES}",
        },
        "Themes (--theme)": {name: reading.read_table(path)["description"] for name, path in themes.BUNDLED.items()},
        "Layouts (--layout)": {name: layout.description for name, layout in LAYOUTS.items()},
        "Colourings (--colour-by)": {name: colouring.description for name, colouring in COLOURINGS.items()},
        "Languages (--language)": {tag: ", ".join(names) for tag, names in NAMES.items()},
        "Parts (--hide)": PARTS,
    }
    sections = (
        "\n".join([title, *(f"  {name:<13}{text}" for name, text in rows.items())]) for title, rows in groups.items()
    )
    print("\n\n".join(sections), flush=True)
