"""How colours fall on the plates of a press."""

from collections.abc import Iterable
from typing import assert_never

from poster.errors import BadInput
from poster.typeset.page import EVERY_PLATE, PROCESS, Image, Ink, Inset, Page, Plate, Shape, Text, leaves

LARGEST_OVERPRINT = 24
"""The largest black type that overprints, in points. In larger type, what lies beneath would show through."""
PALEST_OVERPRINT = 70
"""Dark greys overprint too, so the coordinates on a tinted tile need no plates in register."""


def overprints(ink: Ink, size: float) -> bool:
    """Return whether text of this ink and size prints over its background. All else knocks the background out."""
    return size <= LARGEST_OVERPRINT and ink.k >= PALEST_OVERPRINT and ink.k == sum(ink.cmyk) and not ink.recipe


def plates(pages: Iterable[Page]) -> list[str]:
    """Return the names of the plates that the pages print on: the process inks first, then the spot inks."""
    used = _marked(pages, set())
    spots = sorted(used - {*PROCESS, EVERY_PLATE})
    return [plate.name for plate in (*PROCESS, *spots) if plate in used]


def _marked(pages: Iterable[Page], seen: set[Page]) -> set[Plate]:
    marked: set[Plate] = set()
    inks: set[Ink | None] = set()
    for page in pages:
        if page in seen:
            continue
        seen.add(page)
        if not page.transparent:
            inks.add(page.background)
        for item in leaves(page.items):
            if isinstance(item, Shape):
                inks.update((item.fill, item.stroke) if item.path else ())
            elif isinstance(item, Text):
                inks.update([span.ink for line in item.lines for span in line if span.text.strip()])
            elif isinstance(item, Image):
                marked.update(item.plates())
            elif isinstance(item, Inset):
                marked |= _marked([item.page], seen)
            else:
                assert_never(item)
    return marked.union(*(ink.coverage for ink in inks if ink))


def require_distinct_names(used: Iterable[Plate]) -> None:
    """Raise BadInput if one spot ink has two spellings or two colours, which would make two plates to pay for."""
    named: dict[str, Plate] = {}
    for plate in used:
        first = named.setdefault("".join(plate.name.casefold().split()), plate)
        if first != plate:
            both = " and as ".join(f'"{each.name[:40]}={percentages(each.cmyk)}"' for each in (first, plate))
            raise BadInput(f"One spot ink is given as {both}. Write it the same way each time.")


def percentages(cmyk: Iterable[float]) -> str:
    """Write a CMYK colour as 85/30/0/0."""
    return "/".join(f"{share:g}" for share in cmyk)
