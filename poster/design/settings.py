"""The design: every setting, declared once. Flags, design files, `init` and the docs all read this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from poster.design import presets, reading
from poster.design.layouts import LAYOUTS, OUTSIDE_THE_FOOTER, OWN, OWN_WORDS, Traits, traits_of
from poster.design.notations import COLOUR, GAME, HIDDEN, INKS, LINK, SHEETS, check_inks
from poster.design.setting_types import (
    BOARD,
    LENGTH,
    MARGIN,
    NO,
    PAPER,
    STYLES,
    SWITCH,
    Setting,
    choice,
    choice_or_function,
    factor,
    optional,
    setting,
    whole_number,
    words,
)
from poster.design.sources import FILE, FONT, LANGUAGE, THEME, located
from poster.errors import BadInput, Message, blaming, concerning, flag, joined, not_one_of
from poster.game import rules
from poster.game.colourings import COLOURINGS
from poster.typeset.units import PAPERS, PIXELS_AN_INCH, Length, Paper, Share

USUAL_TILE = PAPERS["a4"]
RIVALS = {
    ("sheets", "paper"): Message("Keep one; the size of the printer's sheets is `--tile`."),
    ("essay", "essay-file"): "Keep one.",
}
"""Pairs that settle the same thing. A flag for one undoes a design file's other."""


# fmt: off
@dataclass(frozen=True, repr=False)
class Design:
    """Each setting, as it is once parsed."""

    preset: str | None = setting(optional(choice(*presets.BUNDLED, "none"), "none", *NO), None, "Picture",
        "A bundled design to start from. A design file and flags override it.", "river")
    layout: str | Callable[[Any], object] = setting(choice_or_function(LAYOUTS), "matrix", "Picture",
        "What the poster shows.")
    from_: str = setting(BOARD, rules.EMPTY, "Picture",
        "Show only what can follow this board, such as x.o/.x./..o, with coordinates of its own.")
    game: str | tuple[int, ...] | None = setting(GAME, None, "Picture",
        'A game to trace: squares 1 to 9 in reading order, such as "5 1 9 3"; or perfect.', "5 1 9 3")
    board_style: str = setting(choice(*STYLES), "tiles", "Picture",
        "How a board is drawn: marks on a pale tile, squares and discs, or marks on solid ink.")
    children: str = setting(choice("auto", "squares", "list"), "auto", "Picture",
        "Where a child's coordinate stands: in the square that leads to it, or in a list under the board.",
        layout="matrix")
    order: str = setting(choice("catalogue", "value"), "catalogue", "Picture",
        "Within a level of the matrix: as the boards were found, or X's wins left, draws between and O's right.")
    columns: int | None = setting(optional(whole_number(1, 775), "auto"), None, "Picture",
        "Columns of the matrix. By default those that give the largest cell; 29 on 27x38in.", 29)
    hints: bool = setting(SWITCH, True, "Picture", "Verdicts, and marks on the best moves.")
    labels: bool = setting(SWITCH, True, "Picture", "The coordinates that go with each board.")
    notes: str = setting(choice("full", "brief", "none"), "full", "Picture",
        "The panels of notes; a title, a sentence or two and a key; or the title alone.")
    hide: frozenset[str] = setting(HIDDEN, "none", "Picture", "Parts to leave out. The picture takes the room.")

    paper: Paper = setting(PAPER, "27x38in", "Paper",
        "A name such as A1, letter or Arch D, or width x height in mm, cm, m, in, ft, pt or px.")
    landscape: bool = setting(SWITCH, False, "Paper", "Turn the paper so that its long side runs across.")
    margin: Length | Share | None = setting(optional(MARGIN, "auto"), None, "Paper",
        "The clear edge: a length, or a share of the short side such as 7%. By default it suits the paper.", "15mm")
    sheets: tuple[int, int] | None = setting(SHEETS, None, "Paper",
        "In place of a paper: fill this many sheets of a home printer, across by down.", "3x3")

    theme: str | Path | Mapping[str, Any] = setting(THEME, "classic", "Colours",
        "A bundled theme, or a theme file.")
    colour_by: str | Callable[[Any], object] = setting(choice_or_function(COLOURINGS), "flags", "Colours",
        "What a board's colour means.")
    background: str | None = setting(COLOUR, None, "Colours",
        "In place of the theme's: navy, #fec, CMYK as 0/5/20/0, or transparent.", "0/5/20/0")
    text_colour: str | None = setting(COLOUR, None, "Colours", "In place of the theme's.", "navy")
    inks: tuple[str, ...] | Mapping[str, str] | None = setting(INKS, None, "Colours",
        'One to four colours for the boards. A spot ink is "PANTONE 172 C=0/73/87/0".', ("navy", "0/73/87/0"))

    language: str | Path = setting(LANGUAGE, "en", "Words", "A bundled language, or a language file.")
    title: str = setting(words(500), "Tic-tac-toe, solved", "Words", "The title. It wraps and shrinks to fit.")
    subtitle: str | None = setting(words(500), None, "Words",
        "The line under the title. By default it describes the layout.", "Every game there is")
    essay: str | None = setting(words(10_000), None, "Words",
        "Your own text in place of the essay. A blank line starts a paragraph.", "Nobody need lose.")
    essay_file: Path | None = setting(FILE, None, "Words", "A Markdown file in place of the essay.", "essay.md")
    credit: str | None = setting(words(500), None, "Words",
        "The credit line. By default it names the 2019 poster.", "Printed for the maths club")
    logo: Path | None = setting(FILE, None, "Words", "An SVG, PNG, JPEG or WebP file, set with the credit.", "logo.svg")
    logo_size: Length | None = setting(optional(LENGTH, "auto"), None, "Words",
        "The logo's width. By default in proportion to the paper.", "50mm")
    link: str | None = setting(LINK, None, "Words", "An address, printed with its QR code.", "example.org/club")

    type_scale: float = setting(factor(0.7, 2), 1, "Type",
        "From 0.7 to 2. Type grows or shrinks, and the boards give way.")
    font: Path | str | None = setting(FONT, None, "Type",
        "An installed family, or a .ttf, .otf or .ttc file, for the title and text. By default Noto Sans or Inter.",
        "fonts/Text.otf")
    title_font: Path | str | None = setting(FONT, None, "Type",
        "Another font for the title, headings and numerals, such as the bold of your font.", "fonts/Bold.otf")
    label_font: Path | str | None = setting(FONT, None, "Type",
        "A font for the labels. By default Noto Sans Condensed.", "fonts/Narrow.ttf")
    font_face: str | None = setting(words(100), None, "Type",
        "Part of a name, to choose among the faces of a .ttc collection.", "CJK SC")

    count: int = setting(whole_number(1, 200), 12, "Puzzles", "How many puzzles.", layout="puzzles")
    difficulty: str = setting(choice("mixed", "easy", "medium", "hard"), "mixed", "Puzzles", "How hard they are.",
        layout="puzzles")
    seed: int = setting(whole_number(0, 2**32 - 1), 1, "Puzzles", "The same seed gives the same puzzles.",
        layout="puzzles")

    appendix: str = setting(choice("page", "file", "none"), "page", "Output",
        "The verification appendix: page 2 of a PDF and beside an SVG or PNG, always beside, or left out.")
    dpi: int = setting(whole_number(1, 10_000, "dpi"), 150, "Output", "Pixels to the inch in a PNG.", format="png")
    outline_text: bool = setting(SWITCH, False, "Output",
        "Draw glyphs as paths, for editors and plotters that ignore embedded fonts.")
    editable: bool = setting(SWITCH, False, "Output", "An SVG for drawing programs, with layers and live text.",
        format="svg")

    tile: Paper | None = setting(optional(PAPER, "none"), None, "Printing",
        "Cut the PDF into sheets of this size, for a home printer.", "A4", format="pdf")
    overlap: Length = setting(LENGTH, "10mm", "Printing", "How far tiles overlap.")
    press: bool = setting(SWITCH, False, "Printing",
        "For a print shop: 3 mm bleed, crop marks, the appendix in its own file, and preflight warnings as errors.",
        format="pdf")
    pdf_standard: str = setting(choice("x4", "x1a", "none"), "x4", "Printing", "PDF/X-4, PDF/X-1a:2003 or plain PDF.",
        format="pdf")
    icc: Path | None = setting(FILE, None, "Printing", "The shop's CMYK profile. By default FOGRA39.", "press.icc")
    ink_limit: int | None = setting(optional(whole_number(100, 400, "%"), "auto"), None, "Printing",
        "The most ink on one spot, in per cent. By default 300, or the profile's own.", 300)
    bleed: Length | None = setting(optional(LENGTH, "auto"), None, "Printing",
        "How far a PDF's background runs past the trim. By default none, or 3 mm when it is not white.", "3mm",
        format="pdf")
    crop_marks: bool | None = setting(SWITCH, None, "Printing",
        "Mark the trim in a PDF. By default only with press.", True, format="pdf")

    given: frozenset[str] = frozenset()
    """The keys of the settings that the user set, even if to a default. They outlast a change of layout, and a title
    among them is not translated, so designs that differ in them are not equal."""

    @property
    def layout_name(self) -> str:
        return self.layout if isinstance(self.layout, str) else OWN

    @property
    def traits(self) -> Traits:
        """Of its layout."""
        return traits_of(self.layout_name)

    @property
    def sheet(self) -> Paper:
        """The paper as it hangs."""
        if self.sheets and self.tile_paper:
            from poster.typeset.tiling import covered

            return covered(self.tile_paper, self.sheets, self.overlap.points)
        paper = self.tile if self.tile and self.traits.desk_pages else self.paper
        return paper.lying() if self.landscape else paper

    @property
    def tile_paper(self) -> Paper | None:
        """The home printer's paper, if the PDF is cut up. With `sheets` it is the way up that it is laid."""
        if self.traits.desk_pages:
            return None
        if not self.sheets:
            return self.tile
        lying = (self.tile or USUAL_TILE).lying()
        return lying if self.landscape else lying.turned()

    @property
    def resolution(self) -> int:
        """Pixels to the inch in a PNG. A paper in px has its own."""
        return PIXELS_AN_INCH if self.sheet.in_pixels else self.dpi

    def shows(self, part: str) -> bool:
        """Whether one of `PARTS` is drawn. Any other name, such as title or logo, counts as part of the footer."""
        if "footer" in self.hide and part not in OUTSIDE_THE_FOOTER:
            return False
        return self.hide.isdisjoint({part, "text"})

    def hides(self, key: str) -> bool:
        """Whether a setting holds words, or a logo, that belong to a hidden part. They go into no output."""
        part = OWN_WORDS.get(key)
        return part is not None and (not self.shows(part) or (part == "essay" and not self.has_full_notes))

    @property
    def has_full_notes(self) -> bool:
        return self.notes == "full" or "notes" in self.traits.ignores

    @property
    def has_crop_marks(self) -> bool:
        return self.press if self.crop_marks is None else self.crop_marks

    @property
    def own_title(self) -> str | None:
        """None when the user gave none, and the language's is wanted."""
        return self.title if "title" in self.given or self.title != Design.title else None

    @property
    def is_excerpt(self) -> bool:
        return self.from_ != rules.EMPTY

    @property
    def inputs(self) -> list[Path]:
        return [value for value in vars(self).values() if isinstance(value, Path)]

    def changed(self) -> set[str]:
        """The keys of the settings that are not at their defaults, which may be the preset's or the layout's."""
        usual = _usual(self.preset, self.layout_name, self.hints)
        return {
            key for key, declared in SETTINGS.items()
            if getattr(self, declared.attribute) != usual.get(key, getattr(Design, declared.attribute))
        }

    def with_settings(self, values: Mapping[str, Any], *, folder: Path | None = None) -> "Design":
        """This design with some settings replaced. A design file's paths are relative to its `folder`."""
        new = _parsed(values, folder)
        given = (self.given - _displaced(new)).union(new)
        unset = (self.given | _usual(self.preset, self.layout_name).keys()) - given
        chosen = {key: new.get(key, getattr(self, key)) for key in ("layout", "hints") if key in given}
        chosen |= {"layout": OWN} if callable(chosen.get("layout")) else {}
        usual = _usual(new.get("preset", self.preset), **chosen)
        changes = {key: getattr(Design, SETTINGS[key].attribute) for key in unset}
        changes |= {key: value for key, value in usual.items() if key not in given} | new
        design = replace(self, **{SETTINGS[key].attribute: value for key, value in changes.items()}, given=given)
        if design.inks is not None:
            with concerning("inks"), blaming("inks" if folder else flag("inks")):
                check_inks(design.inks, for_a_function=callable(design.colour_by))
        return design


# fmt: on
SETTINGS = {
    declared.key: declared
    for declared in (Setting(each.name, *each.metadata["declared"]) for each in fields(Design) if each.metadata)
}
VISIBLE = [key for key, declared in SETTINGS.items() if declared.section not in ("Output", "Printing")]
"""The settings that change the picture."""
NUMBERING = ("preset", "from", "order", "notes", "columns", "paper", "landscape", "margin", "sheets", "tile", "overlap")
"""These say which poster's coordinates are meant. So do labels and hide, but a figure takes those as its own."""
KEYS = [*SETTINGS, *(f"no-{key}" for key, declared in SETTINGS.items() if declared.kind is SWITCH)]


def _parsed(values: Mapping[str, Any], folder: Path | None) -> dict[str, Any]:
    parsed: dict[str, Any] = {}
    for typed, value in values.items():
        key = reading.plain_name(typed)
        if key not in KEYS:
            raise not_one_of(typed, "a setting", SETTINGS)
        declared = SETTINGS[key.removeprefix("no-")]
        if value is None:
            continue
        if declared.key in parsed:
            raise BadInput(f"{declared.key} is set twice. Keep one.")
        with concerning(declared.key), blaming(key if folder else flag(declared.key)):
            result = located(declared.kind, declared.kind.parse(value), folder or Path())
        parsed[declared.key] = not result if key.startswith("no-") else result
    return parsed


def _displaced(new: Mapping[str, Any]) -> set[str]:
    """The rivals of the settings that are being set."""
    displaced: set[str] = set()
    for pair, remedy in RIVALS.items():
        chosen = {key for key in pair if new.get(key) is not None}
        if len(chosen) > 1:
            raise BadInput(
                Message("{pair} cannot both be set. {remedy}", pair=joined(" and ", map(flag, pair)), remedy=remedy)
            )
        if chosen:
            displaced |= set(pair) - chosen
    return displaced


@cache
def _of_preset(name: str | None) -> dict[str, Any]:
    return _parsed(presets.settings(name), None) if name else {}


def _usual(preset: str | None, layout: str | None = None, hints: bool | None = None) -> Mapping[str, Any]:
    """What stands in for the settings that were not given: the preset's, and under those the layout's."""
    own = _of_preset(preset)
    declared = traits_of(layout or own.get("layout", Design.layout))
    usual = _parsed(declared.defaults, None)
    if not (declared.placed_by_verdict or (own.get("hints", True) if hints is None else hints)):
        usual.pop("colour-by", None)  # a layout's own colours tell who wins
    return usual | own


def load_design(file: str | Path | None = None, settings: Mapping[str, Any] | None = None) -> Design:
    """The defaults, then the file, then the settings."""
    design = Design()
    if file is not None:
        if Path(file).suffix.lower() in (".pdf", ".png"):
            raise BadInput(Message("{file} is not a design file. To write it, give `--output {file}`", file=file))
        with blaming(str(file)):
            table = reading.read_table(Path(file))
            if "extends" in table:
                raise BadInput(
                    Message("it is a theme or a language, not a design. Give it with `--theme` or `--language`.")
                )
            reading.check_keys(table, KEYS)
            design = design.with_settings(table, folder=Path(file).parent)
    return design.with_settings(settings or {})
