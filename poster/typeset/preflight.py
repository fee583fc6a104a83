"""What a print shop would object to, read from the page model."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from math import ceil, floor, inf
from typing import Literal, NamedTuple

from poster.errors import Message, joined
from poster.typeset.colour import MOST_INK, luminance, overprints, percentages, within
from poster.typeset.geometry import enclose
from poster.typeset.page import (
    EVERY_PLATE,
    PAPER_WHITE,
    PROCESS,
    Group,
    Image,
    Ink,
    Item,
    Page,
    Plate,
    Shape,
    Text,
    Transformed,
)
from poster.typeset.units import MM

SMALLEST_TYPE = 5.0
SMALLEST_FRAGILE_TYPE = 8.0
THINNEST_LINE = 0.25
THINNEST_FRAGILE_LINE = 0.5
SAFE_MARGIN = 3 * MM
SLACK = 1e-3
STRIP_ROWS = 128
"""How many rows of an image are added up at a time, since the sums take four bytes a pixel."""


class Problem(NamedTuple):
    """Something that would print badly: its kind, a sentence that describes it, and advice on curing it."""

    kind: Literal["type", "fragile type", "line", "fragile line", "ink", "margin", "bare paper", "logo", "code"]
    finding: str
    remedy: str = ""

    @property
    def shows_on_screen(self) -> bool:
        """Whether the problem also matters in a picture that is never printed."""
        return self.kind in ("logo", "code")

    @property
    def stops_the_press(self) -> bool:
        """Whether the problem is bad enough for `--press` to refuse the design.

        All are but a fine line that is light on dark or in several inks, which still prints, if less crisply.
        """
        return self.kind != "fragile line"

    def __str__(self) -> str:
        return joined(" ", filter(None, [self.finding, self.remedy]))


@lru_cache(1024)
def is_fragile(ink: Ink, background: Ink) -> bool:
    """Return whether fine detail in an ink blurs easily on a press: it is light on dark, or takes several plates."""
    if overprints(ink, SMALLEST_TYPE):
        return False
    if ink.coverage == background.coverage:  # it can only show on something else
        return True
    ground = background.coverage
    if sum(share > ground.get(plate, 0) for plate, share in ink.coverage.items()) > 1:
        return True
    return bool(ground) and luminance(ink) > luminance(background)


def thinnest_line(ink: Ink, background: Ink) -> float:
    """Return the least width, in points, at which a line in this ink prints well on this background."""
    return THINNEST_FRAGILE_LINE if is_fragile(ink, background) else THINNEST_LINE


class Survey:
    """The type sizes, line widths, inks and images that some items draw, at the size at which they print.

    Type and lines in an `exempt` group count as infinitely large, so that no limit applies to them.
    """

    def __init__(self, items: Iterable[Item], exempt: Collection[Group | Transformed]) -> None:
        self.images: set[Image] = set()
        self._exempt = exempt
        self._leaves: defaultdict[float, tuple[list[Text], set[Item]]] = defaultdict(lambda: ([], set()))
        """The texts, and the set of other items, at each scale. A shape or group that is reused is looked at once."""
        self._add(items, 1)
        found = self._leaves.items()
        shapes = [(each, scale) for scale, (_, seen) in found for each in seen if type(each) is Shape and each.path]
        self.lines = {(shape.stroke, shape.width * scale) for shape, scale in shapes if shape.stroke}
        self.type = {
            (span.ink, text.size * scale)
            for scale, (texts, _) in found
            for text in texts
            for line in text.lines
            for span in line
        }
        self.inks = {ink for shape, _ in shapes for ink in (shape.fill, shape.stroke)} | {ink for ink, _ in self.type}

    def _add(self, items: Iterable[Item], scale: float) -> None:
        texts, seen = self._leaves[scale]
        for item in items:
            if type(item) is Text:
                texts.append(item)
            elif item not in seen:
                seen.add(item)
                if isinstance(item, (Group, Transformed)):
                    inner = scale * item.scale if isinstance(item, Transformed) else scale
                    self._add(item.items, inf if item in self._exempt else inner)
                elif isinstance(item, Image):
                    self.images.add(item)


def plates(pages: Sequence[Page]) -> list[str]:
    """Return the names of the plates that the pages print on: the process inks first, then the spot inks."""
    survey = Survey([item for page in pages for item in page.items], ())
    inks = survey.inks | {page.background for page in pages if not page.transparent}
    used = set[Plate]().union(*(ink.coverage for ink in inks if ink), *(image.plates() for image in survey.images))
    return [plate.name for plate in (*PROCESS, *sorted(used - {*PROCESS, EVERY_PLATE})) if plate in used]


def preflight(
    page: Page, ink_limit: int = MOST_INK, exempt: Collection[Group | Transformed] = (), margin: float = 0
) -> list[Problem]:
    """Return what a print shop would object to on a page, with at most one problem of each kind.

    Type and lines in an `exempt` group may be of any size. `margin` is the one that the page was laid out with.
    """
    survey = Survey(page.items, exempt)
    ground = page.background
    return [*_type(survey, ground), *_lines(survey, ground), *_ink(survey, page, ink_limit), *_margin(page, margin)]


def _type(survey: Survey, background: Ink) -> Iterator[Problem]:
    """Yield a problem if any text on the page is too small to print clearly, given its ink and the background."""
    small = [(size, ink) for ink, size in survey.type if size < SMALLEST_FRAGILE_TYPE - SLACK]
    fragile = [size for size, ink in small if is_fragile(ink, background)]
    smallest = min((size for size, _ in small), default=SMALLEST_TYPE)
    if fragile and min(fragile) / SMALLEST_FRAGILE_TYPE < smallest / SMALLEST_TYPE:
        size, needed = min(fragile), SMALLEST_FRAGILE_TYPE
        finding = f"Type of {_floor(size)} pt is light on dark or in several inks, and so needs {needed:g} pt."
        remedy = Message(
            "Choose a larger `--paper`, or a `--text-colour` of black or one spot ink on a light `--background`."
        )
        yield Problem("fragile type", finding, remedy)
    elif smallest < SMALLEST_TYPE - SLACK:
        finding = f"The smallest type is {_floor(smallest)} pt; print needs {SMALLEST_TYPE:g} pt."
        yield Problem("type", finding, Message("Choose a larger `--paper`, with `--tile` to print it on small sheets."))


def _lines(survey: Survey, background: Ink) -> Iterator[Problem]:
    """Yield a problem if the page has a stroke that is too thin to print, or so thin that it may blur in its colour."""
    thin = [width for ink, width in survey.lines if width < thinnest_line(ink, background) - SLACK]
    thinnest = min(thin, default=0)
    width = f"{floor(thinnest * 100 + SLACK) / 100:.2f}"
    if thin and thinnest < THINNEST_LINE - SLACK:
        times = ceil(10 * THINNEST_LINE / max(thinnest, SLACK)) / 10
        remedy = Message("Choose a `--paper` {times} times as wide and tall.", times=f"{times:g}")
        yield Problem("line", f"The thinnest line is {width} pt; print needs {THINNEST_LINE} pt.", remedy)
    elif thin:
        finding = f"Lines of {width} pt, light on dark or in several inks, may blur below {THINNEST_FRAGILE_LINE} pt."
        yield Problem("fragile line", finding, Message("On a larger `--paper` they are drawn thicker."))


def _ink(survey: Survey, page: Page, limit: int) -> Iterator[Problem]:
    """Yield a problem if any place on the page takes more ink than the limit, naming the worst."""
    ground = PAPER_WHITE if page.transparent else page.background
    in_type = {ink for ink, size in survey.type}
    suspects = [(_total(ground), "The background", _lighter("background", ground, limit))]
    for ink in sorted({ink for ink, size in survey.type if overprints(ink, size)}, key=repr):
        total = sum((ground.coverage | ink.coverage).values())
        suspects.append((total, "Black type over the background", Message("Give a lighter `--background`")))
    for ink in sorted((ink for ink in survey.inks if ink and _total(ink) > limit), key=repr):
        remedy = _lighter("text-colour" if ink in in_type else "inks", ink, limit)
        suspects.append((_total(ink), f"The colour {percentages(ink.cmyk)}", remedy))
    suspects += [(_heaviest_pixel(image), "A picture", Message("Use a lighter `--logo`")) for image in survey.images]
    total, what, remedy = max(suspects, key=lambda suspect: suspect[0])
    if total > limit + SLACK:
        finding = f"{what} takes {total:g}% ink; the limit is {limit}%."
        yield Problem("ink", finding, Message("{remedy}, or raise `--ink-limit` if the shop allows.", remedy=remedy))


def _total(ink: Ink) -> float:
    return sum(ink.coverage.values())


def _lighter(key: str, ink: Ink, limit: int) -> Message:
    """Return advice to lighten the colour of the option named `key`, with an example that keeps to the ink limit."""
    return Message("Lighten `--{key}`, to {colour} for instance", key=key, colour=percentages(within(ink, limit).cmyk))


def _heaviest_pixel(image: Image) -> int:
    """Return the most ink, in per cent over all plates, that any pixel of an image takes."""
    from PIL import ImageMath

    bands, (width, height), most = image.plates().values(), image.inked.size, 0
    for top in range(0, height if bands else 0, STRIP_ROWS):
        strips = {f"band{at}": band.crop((0, top, width, top + STRIP_ROWS)) for at, band in enumerate(bands)}
        totals = ImageMath.lambda_eval(lambda given: sum(given[f"band{at}"] for at in range(len(bands))), **strips)
        most = max(most, totals.getextrema()[1])
    return floor(most / 2.55)


def _margin(page: Page, margin: float) -> Iterator[Problem]:
    """Yield a problem if anything is drawn so near the edge that trimming might cut it."""
    if not page.items:
        return
    content = enclose([item.bounds for item in page.items])
    clear = min(content.x, content.y, page.width - content.right, page.height - content.bottom)
    if clear < SAFE_MARGIN - SLACK:
        nearest, least = _floor(max(0, clear) / MM), ceil((SAFE_MARGIN + max(0, margin - clear)) / MM + 0.5)
        finding = f"Content comes within {nearest} mm of the edge; trimming needs {SAFE_MARGIN / MM:g} mm."
        yield Problem("margin", finding, Message("Give `--margin {least}mm` or more.", least=least))


def _floor(value: float) -> str:
    """Format a number to one decimal, rounded down, so that a figure under a limit never reads as the limit."""
    return f"{int(value * 10) / 10:g}"
