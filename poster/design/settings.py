"""Declares every setting once. The flags, design files, `init`, the studio and the manual are all built from this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from poster.design import presets, reading
from poster.design.layouts import LAYOUTS, OUTSIDE_THE_FOOTER, OWN, OWN_WORDS, Traits, traits_of
from poster.design.setting_types import (
    BOARD,
    COLOUR,
    FILE,
    FONT,
    GAME,
    HIDDEN,
    INKS,
    LANDMARKS,
    LANGUAGE,
    LENGTH,
    LINK,
    MARGIN,
    NO,
    PAPER,
    SHEETS,
    STYLES,
    SWITCH,
    THEME,
    Landmarks,
    Setting,
    check_inks,
    choice,
    choice_or_function,
    factor,
    optional,
    resolve_path,
    setting,
    whole_number,
    words,
)
from poster.errors import BadInput, Message, blaming, flag, joined, not_one_of
from poster.game import rules
from poster.game.colourings import COLOURINGS
from poster.typeset.units import PAPERS, PIXELS_AN_INCH, Length, Paper, Share

USUAL_TILE = PAPERS["a4"]
RIVALS = {
    ("sheets", "paper"): Message("Keep one; the size of the printer's sheets is `--tile`."),
    ("essay", "essay-file"): "Keep one.",
}
"""Pairs of settings that exclude each other, with advice. A flag for one cancels the other in a design file."""


# fmt: off
@dataclass(frozen=True, eq=False, repr=False)
class Design:
    """The parsed value of every setting of one poster."""

    preset: str | None = setting(optional(choice(*presets.BUNDLED, "none"), "none", *NO), None, "Picture",
        "Start from a ready-made design. Any other setting that you give overrides it.", "river")
    layout: str | Callable[[Any], object] = setting(choice_or_function(LAYOUTS), "matrix", "Picture",
        "How the boards are arranged on the page.")
    from_: str = setting(BOARD, rules.EMPTY, "Picture",
        "Show only the boards that can follow this one, such as x.o/.x./..o. They get new coordinates.")
    game: str | tuple[int, ...] | None = setting(GAME, None, "Picture",
        'Trace one game on the poster. Give its squares, numbered 1 to 9 in reading order, such as "5 1 9 3", or '
        "the word perfect.", "5 1 9 3")
    landmarks: Landmarks = setting(LANDMARKS, "none", "Picture",
        "Boards to name on the picture: all for the bundled ones, and your own as BOARD=words, such as "
        '"x.o/.x./..o=Where Dad always loses". Give the option once for each board.')
    board_style: str = setting(choice(*STYLES), "tiles", "Picture", "How each board and its marks are drawn.")
    children: str = setting(choice("auto", "squares", "list"), "auto", "Picture",
        "Where the matrix prints the coordinates of the boards that come one move later: in the empty square that "
        "leads to each, or in a list under the board.", layout="matrix")
    order: str = setting(choice("catalogue", "value"), "catalogue", "Picture",
        "How the matrix sorts boards with the same number of moves: in the order the search found them (catalogue), "
        "or with X's wins on the left and O's on the right (value).")
    columns: int | None = setting(optional(whole_number(1, 775), "auto"), None, "Picture",
        "How many columns the matrix has. By default, the number that makes the boards largest: 29 on 27x38in.", 29)
    hints: bool = setting(SWITCH, True, "Picture",
        "Say who wins each board with perfect play, and mark the best moves.")
    labels: bool = setting(SWITCH, True, "Picture", "Print coordinates, such as K17, with each board.")
    notes: str = setting(choice("full", "brief", "none"), "full", "Picture",
        "How much explanation is printed: panels of text and charts (full), a sentence or two and a colour key "
        "(brief), or only the title and any words, logo or link that you give (none).")
    hide: frozenset[str] = setting(HIDDEN, "none", "Picture",
        "Parts of the poster to leave out, separated by commas. The picture grows into their room.")

    paper: Paper = setting(PAPER, "27x38in", "Paper",
        "The size of the poster: a name such as A1, letter or Arch D, or a width and height such as 50x70cm. The "
        "units are mm, cm, m, in, ft, pt and px.")
    landscape: bool = setting(SWITCH, False, "Paper", "Turn the paper so that it is wider than it is tall.")
    margin: Length | Share | None = setting(optional(MARGIN, "auto"), None, "Paper",
        "The blank border, as a length such as 15mm or as a share of the paper's short side such as 7%. By default "
        "it grows with the paper.", "15mm")
    sheets: tuple[int, int] | None = setting(SHEETS, None, "Paper",
        "Print the poster on a home printer, on this many sheets across and down, such as 3x3. This sets the "
        "poster's size, so give no paper.", "3x3")

    theme: str | Path | Mapping[str, Any] = setting(THEME, "classic", "Colours",
        "The colour scheme: the name of a bundled theme, or a theme file.")
    colour_by: str | Callable[[Any], object] = setting(choice_or_function(COLOURINGS), "flags", "Colours",
        "What the colour of a board shows. `ttt-poster list` explains each choice.")
    background: str | None = setting(COLOUR, None, "Colours",
        "A background colour to replace the theme's: a name such as navy, a hex code such as #fec, CMYK percentages "
        "such as 0/5/20/0, or transparent.", "0/5/20/0")
    text_colour: str | None = setting(COLOUR, None, "Colours", "A colour for the text, to replace the theme's.", "navy")
    inks: tuple[str, ...] | Mapping[str, str] | None = setting(INKS, None, "Colours",
        "One to four colours for the boards, separated by commas, such as navy,tomato. Give a spot ink with its "
        'name and CMYK values: "PANTONE 172 C=0/73/87/0".', ("navy", "0/73/87/0"))

    language: str | Path = setting(LANGUAGE, "en", "Words",
        "The language of the printed words: a bundled one, or a language file.")
    title: str = setting(words(500), "Tic-tac-toe, solved", "Words",
        "The title. A long one is wrapped and made smaller to fit.")
    subtitle: str | None = setting(words(500), None, "Words",
        "The line under the title. By default it describes the picture.", "Every game there is")
    dedication: str | None = setting(words(200), None, "Words",
        "A line of your own, printed under the title. It replaces nothing.",
        "For Ines, who always took the corner")
    essay: str | None = setting(words(10_000), None, "Words",
        "Your own text, to replace the essay in the full notes. A blank line starts a new paragraph.",
        "Nobody need lose.")
    essay_file: Path | None = setting(FILE, None, "Words",
        "A Markdown file whose text replaces the essay in the full notes.", "essay.md")
    credit: str | None = setting(words(500), None, "Words",
        "The small line that says who made the poster. By default it credits the 2019 poster that this one follows.",
        "Printed for the maths club")
    logo: Path | None = setting(FILE, None, "Words",
        "A logo to print among the notes: an SVG, PDF, AI, PNG, JPEG, WebP, TIFF or AVIF file.", "logo.svg")
    logo_size: Length | None = setting(optional(LENGTH, "auto"), None, "Words",
        "The width of the logo, such as 50mm. By default it grows with the paper.", "50mm")
    link: str | None = setting(LINK, None, "Words",
        "A web or email address, which is printed with its QR code.", "example.org/club")

    type_scale: float = setting(factor(0.7, 2), 1, "Type",
        "Multiply the size of the text by this factor, from 0.7 to 2. Larger text leaves less room for the boards.")
    font: Path | str | None = setting(FONT, None, "Type",
        "The font of the title and the text: the name of an installed family, or a .ttf, .otf or .ttc file. By "
        "default Noto Sans, Inter or EB Garamond.", "fonts/Text.otf")
    title_font: Path | str | None = setting(FONT, None, "Type",
        "A separate font for the title, the headings and the large numerals.", "fonts/Bold.otf")
    label_font: Path | str | None = setting(FONT, None, "Type",
        "The font of the small labels on the boards. By default Noto Sans Condensed.", "fonts/Narrow.ttf")
    font_face: str | None = setting(words(100), None, "Type",
        "Which face of your font to use: a named weight of a variable font, such as Black, or part of the name of a "
        'face in a .ttc collection, such as "CJK SC".', "CJK SC")

    count: int = setting(whole_number(1, 200), 12, "Puzzles", "How many puzzles to print.", layout="puzzles")
    difficulty: str = setting(choice("mixed", "easy", "medium", "hard"), "mixed", "Puzzles",
        "How hard the puzzles are.", layout="puzzles")
    seed: int = setting(whole_number(0, 2**32 - 1), 1, "Puzzles",
        "A number that decides which puzzles are picked. The same seed always gives the same puzzles.",
        layout="puzzles")

    appendix: str = setting(choice("page", "file", "none"), "page", "Output",
        "Where to put the appendix that lists the checks: on page 2 of a PDF (page), in a file of its own (file), "
        "or nowhere (none). Other formats, and PDFs for a print shop or on home sheets, get a separate file.")
    dpi: int = setting(whole_number(1, 10_000, "dpi"), 150, "Output",
        "The resolution of a PNG or JPEG, in pixels per inch.", formats=("png", "jpg"))
    outline_text: bool = setting(SWITCH, False, "Output",
        "Draw the letters as shapes, for drawing programs and plotters that ignore embedded fonts.")
    editable: bool = setting(SWITCH, False, "Output",
        "Write an SVG that is easy to edit in a drawing program, with layers and text that can be retyped.",
        formats=("svg",))

    tile: Paper | None = setting(optional(PAPER, "none"), None, "Printing",
        "Split the PDF into sheets of this size, such as A4 or letter, to print at home and join together.",
        "A4", formats=("pdf",))
    overlap: Length = setting(LENGTH, "10mm", "Printing",
        "How far neighbouring sheets overlap when the poster is split for a home printer.")
    press: bool = setting(SWITCH, False, "Printing",
        "Prepare the file for a print shop: add 3 mm of bleed, and crop marks in a PDF; put the appendix in its own "
        "file; and refuse a design that would print badly.", formats=("pdf", "png", "jpg"))
    colour_space: str = setting(choice("cmyk", "rgb"), "cmyk", "Printing",
        "The colours of a PDF: printing inks (cmyk), or sRGB as in the PNG (rgb), which online printers ask for.",
        formats=("pdf",))
    pdf_standard: str = setting(choice("x4", "x1a", "none"), "x4", "Printing",
        "The standard that the PDF follows: PDF/X-4 (x4), PDF/X-1a:2003 (x1a), or plain PDF (none). An rgb PDF is "
        "plain by default.", formats=("pdf",))
    icc: Path | None = setting(FILE, None, "Printing",
        "The CMYK colour profile that your print shop asks for, as an .icc file. By default FOGRA39.", "press.icc")
    ink_limit: int | None = setting(optional(whole_number(100, 400, "%"), "auto"), None, "Printing",
        "The most ink allowed at any point: the sum of the CMYK percentages. By default 300, or the limit of your "
        "own profile.", 300)
    bleed: Length | None = setting(optional(LENGTH, "auto"), None, "Printing",
        "How far the background runs past each edge of the paper, for the printer to trim off. By default none, or "
        "3 mm for a print shop.", "3mm", formats=("pdf", "png", "jpg"))
    crop_marks: bool | None = setting(SWITCH, None, "Printing",
        "Print marks in the PDF that show where to cut. By default they are printed only with press.",
        True, formats=("pdf",))

    given: frozenset[str] = frozenset()
    """The keys of the settings that the user set, even if to a default. They outlast a change of layout, and a title
    among them is not translated, so designs that differ in them are not equal."""

    def __eq__(self, other: object) -> bool:  # generating this and a hash for so many fields would slow every start
        return isinstance(other, Design) and vars(self) == vars(other)

    @property
    def layout_name(self) -> str:
        return self.layout if isinstance(self.layout, str) else OWN

    @property
    def traits(self) -> Traits:
        """Return the `Traits` of this design's layout, such as its default settings and those that it ignores."""
        return traits_of(self.layout_name)

    @property
    def sheet(self) -> Paper:
        """Return the size of the finished poster, after `sheets` and `landscape` have been applied."""
        if self.sheets and self.tile_paper:
            from poster.typeset.tiling import covered

            return covered(self.tile_paper, self.sheets, self.overlap.points)
        paper = self.tile if self.tile and self.traits.desk_pages else self.paper
        return paper.lying() if self.landscape else paper

    @property
    def tile_paper(self) -> Paper | None:
        """Return the home printer's paper if the PDF is split into sheets, and otherwise None."""
        if self.traits.desk_pages:
            return None
        if not self.sheets:
            return self.tile
        lying = (self.tile or USUAL_TILE).lying()
        return lying if self.landscape else lying.turned()

    @property
    def resolution(self) -> int:
        """Return the pixels per inch of a PNG or JPEG. A paper that is given in pixels ignores `dpi`."""
        return PIXELS_AN_INCH if self.sheet.in_pixels else self.dpi

    def shows(self, part: str) -> bool:
        """Return whether `--hide` leaves this part of the poster visible.

        A name that is not in `PARTS`, such as title or logo, is hidden whenever the footer or all text is.
        """
        if "footer" in self.hide and part not in OUTSIDE_THE_FOOTER:
            return False
        return self.hide.isdisjoint({part, "text"})

    def hides(self, key: str) -> bool:
        """Return whether a setting's text or logo belongs to a hidden part, and so must stay out of every output."""
        part = OWN_WORDS.get(key)
        return part is not None and (not self.shows(part) or (part == "essay" and not self.has_full_notes))

    @property
    def has_full_notes(self) -> bool:
        return self.notes == "full" or "notes" in self.traits.ignores

    @property
    def has_crop_marks(self) -> bool:
        return self.press if self.crop_marks is None else self.crop_marks

    @property
    def standard(self) -> str:
        """Return the PDF/X standard that the PDF should follow, or "none".

        An sRGB PDF follows none by default, since viewers show PDF/X in the colours of a printing press.
        """
        is_plain = self.colour_space == "rgb" and not self.press and "pdf-standard" not in self.given
        return "none" if is_plain else self.pdf_standard

    @property
    def own_title(self) -> str | None:
        """Return the title that the user gave, or None if the language's default title should be used."""
        return self.title if "title" in self.given or self.title != Design.title else None

    @property
    def is_excerpt(self) -> bool:
        return self.from_ != rules.EMPTY

    @property
    def inputs(self) -> list[Path]:
        return [value for value in vars(self).values() if isinstance(value, Path)]

    def changed(self) -> set[str]:
        """Return the keys of the settings that differ from the defaults of this design's preset and layout."""
        usual = _defaults_of(self.preset, self.layout_name, self.hints)
        return {
            key for key, declared in SETTINGS.items()
            if getattr(self, declared.attribute) != usual.get(key, getattr(Design, declared.attribute))
        }

    def with_settings(self, values: Mapping[str, Any], *, folder: Path | None = None) -> "Design":
        """Return a copy with some settings replaced. Pass `folder` for a design file, whose paths start there."""
        new = _parsed(values, folder)
        given = (self.given - _cancelled_by(new)).union(new)
        unset = (self.given | _defaults_of(self.preset, self.layout_name).keys()) - given
        chosen = {key: new.get(key, getattr(self, key)) for key in ("layout", "hints") if key in given}
        chosen |= {"layout": OWN} if callable(chosen.get("layout")) else {}
        usual = _defaults_of(new.get("preset", self.preset), **chosen)
        changes = {key: getattr(Design, SETTINGS[key].attribute) for key in unset}
        changes |= {key: value for key, value in usual.items() if key not in given} | new
        design = replace(self, **{SETTINGS[key].attribute: value for key, value in changes.items()}, given=given)
        if design.inks is not None:
            with blaming("inks" if folder else flag("inks"), "inks"):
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
"""The settings that decide the boards' coordinates. `labels` and `hide` do too, but a figure has its own of those."""
COORDINATE_SETTINGS = (*NUMBERING, "labels", "hide")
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
        with blaming(key if folder else flag(declared.key), declared.key):
            result = resolve_path(declared.kind, declared.kind.parse(value), folder or Path())
        parsed[declared.key] = not result if key.startswith("no-") else result
    return parsed


def _cancelled_by(new: Mapping[str, Any]) -> set[str]:
    """Return the settings that the new ones cancel. Raise `BadInput` if two of the new ones exclude each other."""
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


def _defaults_of(preset: str | None, layout: str | None = None, hints: bool | None = None) -> Mapping[str, Any]:
    """Return the default settings that a preset and a layout supply.

    Where both set a key, the preset wins. On worksheets the layout wins, since a poster's background colour is
    unsuitable for writing on.
    """
    own = _of_preset(preset)
    declared = traits_of(layout or own.get("layout", Design.layout))
    usual = _parsed(declared.defaults, None)
    if not (declared.placed_by_verdict or (own.get("hints", True) if hints is None else hints)):
        usual.pop("colour-by", None)  # a layout's own colours tell who wins, and so may a preset's
        own = own | {"colour-by": "player"} if own.get("colour-by") in ("value", "verdict") else own
    return own | usual if declared.desk_pages else usual | own


def load_design(file: str | Path | None = None, settings: Mapping[str, Any] | None = None) -> Design:
    """Build a design from the defaults, overridden by a design file, overridden in turn by `settings`."""
    design = Design()
    if file is not None:
        if Path(file).suffix.lower() in (".pdf", ".png", ".jpg", ".jpeg"):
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
