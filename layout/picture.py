"""What a layout is. Each is a module here, named after its line in `design/layouts.py`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from poster.components.highlights import is_badge
from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.design.settings import Design
from poster.layout.frame import Frame, Measure
from poster.notes.sections import Notes
from poster.typeset.geometry import Box, Path, Point
from poster.typeset.page import Group, Ink, Item, Shape
from poster.typeset.text import Style

PlacingFunction = Callable[[Any], object]
"""A function that takes a `Board` and returns its column and row."""


class Rulers(NamedTuple):
    """The names of positions across and down a picture, which the site keeps in view as it scrolls."""

    across: Sequence[tuple[float, str]] = ()
    down: Sequence[tuple[float, str]] = ()


class GraphParts(NamedTuple):
    """The items of a picture of the game's graph, sorted by what they draw."""

    links: Sequence[Item]
    game: Sequence[Item]
    stems: Sequence[Item] = ()


class GraphClaims(NamedTuple):
    """What a layout of the game's graph says that it drew. The checks compare the drawing with it."""

    look: Look
    """The look in which the boards and links are drawn."""
    weaken: Callable[[Ink], Ink]
    """The tint for a link that is not a hinted best move."""
    crossings: int
    named: bool
    centre: Point | None = None
    """The centre of the rings, or None for another layout."""


class LandmarkRoom(NamedTuple):
    """What a layout may tell the placer of landmarks, which finds the boards and the layout's own words by itself."""

    area: Box | None = None
    """Where words may stand. By default, the picture's share of the paper."""
    obstacles: Sequence[Box] = ()
    """Words keep off these, but leaders may cross them."""
    discs: Sequence[Box] = ()
    """Words also keep off the disc within each of these boxes."""
    clearings: Mapping[int, Box] = {}
    """By board id, a box in which its landmark is centred if it fits. The box's width is the length of the lines."""
    outlines: Mapping[int, Path] = {}
    """By board id, the path for its ring to follow, if that is not a circle or a rectangle."""
    name: Style | None = None
    sentence: Style | None = None
    """By default the type suits the area, and is never too small to print."""
    measure: float = 15
    """The length of the lines elsewhere, in ems of the sentence."""
    reach: float = 0.3
    """The longest leader, as a share of the area's short side."""
    enlarged: float = 0
    """The side of a copy of the board to draw over or under the words, or 0 for none."""


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """The main drawing of a layout."""

    items: Sequence[Item]
    detail: Box
    """A part worth a close look."""
    notes: Notes
    """The subtitle, the prose and the legend that are true of it."""
    rulers: Rulers = field(default_factory=Rulers)
    further: Sequence[Sequence[Item]] = ()
    """The items of any pages after the first."""
    links: Mapping[Shape, Sequence[tuple[int, int]]] = field(default_factory=dict)
    """The shapes among `items` that draw links, with each stroke's parent and child. `links.ANY` is any board."""
    graph: tuple[GraphParts, GraphClaims] | None = None
    key_pages: int = 0
    """How many of the last pages hold answers."""
    landmark_room: LandmarkRoom = field(default_factory=LandmarkRoom)
    landmarks: Sequence[Group] = ()
    """Each landmark's ring, leader and words, drawn over `items`. The pipeline adds them."""
    unplaced: frozenset[int] = frozenset()
    """The boards of the user's landmarks that found no room."""

    @cached_property
    def pages(self) -> list[Group]:
        """Return the picture as one group for each page."""
        first = sorted([*self.items, *self.landmarks], key=is_badge) if self.landmarks else self.items  # over any ring
        return [Group(tuple(items), name="Picture") for items in (first, *self.further)]


class Layout(Protocol):
    def divide(self, design: Design, board_set: BoardSet, look: Look, measure: Measure) -> Frame:
        """Return how the paper is split between the picture and the notes, which are measured with `measure`."""

    def draw(self, board_set: BoardSet, look: Look, frame: Frame) -> Picture:
        """Draw the picture in the part of the paper that `frame` gives it.

        The caller caches the result by these three arguments, and runs the checks on it.
        """


def layout_of(layout: str | PlacingFunction) -> Layout:
    """Return the layout of this name, or one that places the boards by a function.

    A layout's module that has only a function `place` is drawn in the same way as a user's function.
    """
    if isinstance(layout, str):
        module = import_module(f"poster.layout.{layout}")
        if not hasattr(module, "place"):
            return cast(Layout, module)
        layout = cast(PlacingFunction, module.place)
    from poster.layout.placing import FunctionLayout

    return FunctionLayout(layout)
