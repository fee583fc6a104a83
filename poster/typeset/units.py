"""Lengths and papers, as people type them."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from poster.errors import BadInput

INCH = 72.0
MM = INCH / 25.4
PIXELS_AN_INCH = 96
UNITS = {"mm": MM, "cm": 10 * MM, "m": 1000 * MM, "in": INCH, "ft": 12 * INCH, "pt": 1.0, "px": INCH / PIXELS_AN_INCH}
UNIT_NAMES = "mm, cm, m, in, ft, pt or px"
SPELLINGS = {
    "in": r"inch(?:es)?|''|[\"”″“]",
    "ft": r"f(?:ee|oo)t|['’′]",
    "m": r"(?<=\d)met(?:re|er)s?",
    "px": r"pixels?",
}
LENGTH = r"(\d{1,9}(?:[.,]\d{0,20})?|[.,]\d{1,20})(mm|cm|m|in|ft|pt|px)?"
SMALLEST_SIDE = 50 * MM
LARGEST_SIDE = 200 * INCH
SLACK = 1e-6


class Length(NamedTuple):
    """A length in points, with the text that it is shown as, such as 10mm."""

    points: float
    name: str

    def __str__(self) -> str:
        return self.name


class Share(NamedTuple):
    """A length that is given as a percentage of another."""

    percent: float

    def __str__(self) -> str:
        return f"{self.percent:g}%"


class Paper(NamedTuple):
    """The size of a sheet in points, with its name and whether it is measured in metric units."""

    width: float
    height: float
    name: str
    metric: bool

    def __str__(self) -> str:
        return self.name

    def turned(self) -> "Paper":
        """Return the paper with its width and height exchanged."""
        return self._replace(width=self.height, height=self.width)

    def resized(self, width: float, height: float) -> "Paper":
        """Return a paper of another size that is measured in the same unit."""
        return self._replace(width=width, height=height)

    def lying(self) -> "Paper":
        """Return the paper in landscape orientation."""
        return self.turned() if self.width < self.height else self

    @property
    def in_pixels(self) -> bool:
        return bool(re.fullmatch(r"\d+x\d+px", self.name))

    @property
    def unit(self) -> str:
        return "px" if self.in_pixels else "mm" if self.metric else "in"

    @property
    def dimensions(self) -> str:
        """The size as text in the paper's own unit, such as 594 × 841 mm."""
        unit = self.unit
        return f"{round(self.width / UNITS[unit], 2):g} × {round(self.height / UNITS[unit], 2):g} {unit}"


def _iso_series(letter: str, short: int, long: int) -> list[Paper]:
    """Return an ISO 216 series of papers. Each is the last one halved, and rounded down to a millimetre."""
    papers: list[Paper] = []
    while short * MM >= SMALLEST_SIDE:
        papers.append(_in_millimetres(f"{letter}{len(papers)}", short, long))
        short, long = long // 2, short
    return papers


def _in_millimetres(name: str, width: int, height: int) -> Paper:
    return Paper(width * MM, height * MM, name, True)


def _in_inches(name: str, width: float, height: float) -> Paper:
    return Paper(width * INCH, height * INCH, name, False)


ANSI = {"A": (8.5, 11), "B": (11, 17), "C": (17, 22), "D": (22, 34), "E": (34, 44)}
ARCH = {"A": (9, 12), "B": (12, 18), "C": (18, 24), "D": (24, 36), "E": (36, 48)}
PAPERS = {
    paper.name.lower().replace(" ", ""): paper
    for paper in (
        _in_millimetres("2A0", 1189, 1682),
        *_iso_series("A", 841, 1189),
        _in_millimetres("A3+", 329, 483),
        *_iso_series("B", 1000, 1414),
        *_iso_series("SRA", 900, 1280)[:5],
        _in_inches("letter", 8.5, 11),
        _in_inches("legal", 8.5, 14),
        _in_inches("tabloid", 11, 17),
        _in_inches("ledger", 17, 11),
        *(_in_inches(f"ANSI {letter}", *size) for letter, size in ANSI.items()),
        *(_in_inches(f"Arch {letter}", *size) for letter, size in ARCH.items()),
    )
}


def _normalised(text: str) -> str:
    """Return typed text in lower case, without spaces, and with each unit in its short spelling."""
    if re.search(r"\d\s+\d", text):
        raise BadInput(f"{text[:40]!r} has a space between two digits. Write it like 10mm or 60x90cm.")
    normal = "".join(text.lower().split())
    for unit, spellings in SPELLINGS.items():
        normal = re.sub(spellings, unit, normal)
    return normal


def refuse_ambiguous(number: str) -> None:
    """Refuse a number such as 1,200 or 1.200, which means 1200 in some countries and 1.2 in others."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", number):
        whole, decimal = re.sub(r"[.,]", "", number), number.replace(",", ".").removesuffix(".000")
        raise BadInput(f"{number} could be {whole} or {decimal}. Write the one that you mean.")


def _length(number: str, unit: str) -> Length:
    if "," in number:
        refuse_ambiguous(number)
    value = float(number.replace(",", "."))
    return Length(value * UNITS[unit], f"{value:.9f}".rstrip("0").rstrip(".") + unit)


def parse_length(text: str) -> Length:
    """Read a length with its unit, such as 10mm or 0.5in. Only zero needs no unit."""
    match = re.fullmatch(LENGTH, _normalised(text))
    if not match:
        raise BadInput(f"{text[:40]!r} is not a length. Give zero or more {UNIT_NAMES}, such as 10mm.")
    number, unit = match.groups()
    if not unit and _length(number, "pt").points:
        raise BadInput(f"{number} needs a unit: {UNIT_NAMES}, such as {number}mm.")
    return _length(number, unit or "mm")


def parse_share(text: str) -> Share:
    """Read a percentage, such as 7%."""
    match = re.fullmatch(r"(\d{1,3}(?:[.,]\d{1,2})?)%", _normalised(text))
    if not match:
        raise BadInput(f"{text[:40]!r} is not a share. Give a percentage, such as 7% or 6.5%.")
    return Share(float(match[1].replace(",", ".")))


def parse_paper(text: str) -> Paper:
    """Read a paper's name, such as A1, or its width and height, such as 24x36in."""
    typed = _normalised(text)
    if named := PAPERS.get(re.sub(r"^(?:din|iso|us)|[-_]", "", typed)):
        return named
    match = re.fullmatch(f"{LENGTH}(?:[x×*]|by){LENGTH}", typed)
    if not match:
        near = "".join(f" Did you mean {PAPERS[name]}?" for name in get_close_matches(typed[:40], PAPERS, 1))
        raise BadInput(
            f"{text[:40]!r} is not a paper.{near} Give a name such as A1, letter or Arch D, "
            "or a size such as 24x36in or 60x90cm."
        )
    across, first_unit, down, unit = match.groups()
    if not unit:
        raise BadInput(f"{text} needs a unit: {UNIT_NAMES}, such as {across}x{down}in or {across}x{down}cm.")
    return _measured(across, first_unit or unit, down, unit)


def _measured(across: str, first_unit: str, down: str, unit: str) -> Paper:
    """Return the paper whose two sides were typed as these numbers and units."""
    width, height = _length(across, first_unit), _length(down, unit)
    for number, side in ((across, width), (down, height)):
        if side.points < SMALLEST_SIDE - SLACK:
            refuse_ambiguous(number)  # 1.200mm was not meant to be so small
    name = f"{width.name.removesuffix(unit) if first_unit == unit else width}x{height}"
    paper = Paper(width.points, height.points, name, unit in ("mm", "cm", "m"))
    if "px" in (first_unit, unit) and not paper.in_pixels:
        raise BadInput(f"{name} is not allowed. Give both sides in whole pixels, such as 1200x630px.")
    check_size(paper.width, paper.height, name)
    return paper


def check_size(width: float, height: float, what: str) -> None:
    """Refuse a page, named by `what` in the message, if a side is too short or too long for a PDF."""
    if min(width, height) < SMALLEST_SIDE - SLACK:
        raise BadInput(f"{what} is too small: the limit is 50 mm (189 px) a side. Choose a larger paper.")
    if max(width, height) > LARGEST_SIDE + SLACK:
        raise BadInput(
            f"{what} is too large: the limit is 200 in (5,080 mm; 19,200 px) a side. Choose a smaller paper."
        )
