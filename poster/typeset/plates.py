"""How colours fall on the plates of a press."""

from collections.abc import Iterable

from poster.errors import BadInput
from poster.typeset.page import Ink, Plate

LARGEST_OVERPRINT = 24
"""The largest black type that overprints, in points. In larger type, what lies beneath would show through."""
PALEST_OVERPRINT = 70
"""Dark greys overprint too, so the coordinates on a tinted tile need no plates in register."""


def overprints(ink: Ink, size: float) -> bool:
    """Return whether text of this ink and size prints over its background. All else knocks the background out."""
    return size <= LARGEST_OVERPRINT and ink.k >= PALEST_OVERPRINT and ink.k == sum(ink.cmyk) and not ink.recipe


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
