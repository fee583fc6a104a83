"""What the settings know of each layout, and the parts that can be hidden. The drawing is in `poster.layout`."""

from collections.abc import Mapping
from typing import NamedTuple

PARTS = {
    "rulers": "The column letters and row numbers round the matrix",
    "numerals": "The large numbers that count the moves made",
    "parents": "The coordinates of the boards one move earlier",
    "verdicts": "The words under each board that say who wins",
    "essay": "The paragraphs that explain the picture",
    "counts": "How the number of boards comes down to 765",
    "key": "The diagram that shows how to read a board",
    "endings": "The chart of how games end",
    "howto": "How to play from the poster",
    "odds": "The odds against a random player",
    "colours": "The key to the colours",
    "verified": "The line that says that the checks passed; they still run",
    "footer": "Everything but the picture, including the title",
    "text": "Every word and numeral",
}
OUTSIDE_THE_FOOTER = ("rulers", "numerals", "parents", "verdicts", "text")
OF_A_FIGURE = ("numerals", "parents", "verdicts", "colours", "text")
OWN_WORDS = {
    "essay-file": "essay",
    "landmarks": "text",
    **{key: key for key in ("title", "subtitle", "dedication", "essay", "credit", "logo", "link")},
}
"""The settings that hold a designer's own words or logo, each with its name for `Design.shows`."""


class Traits(NamedTuple):
    """What the settings need to know of a layout."""

    description: str
    ignores: tuple[str, ...] = ()
    """The settings that have no effect on it, apart from those that are declared for one other `layout`."""
    lacks: tuple[str, ...] = ()
    """The parts that it never has, and so cannot hide."""
    defaults: Mapping[str, str] = {}
    """The layout's own default settings, as a user would type them. The user's settings override them."""
    desk_pages: bool = False
    """Whether its pages go to a home printer as they are: `tile` is then their paper, and nothing is cut up."""
    on_every_site: bool = True
    """Whether it is a view of a site that opens on another layout."""
    placed_by_verdict: bool = False
    """Whether a board's place tells who wins, so that it cannot do without hints."""
    names_moves: bool = False
    """Whether a board's squares can name the boards that they lead to, so that a game is played from it."""
    draws_links: bool = False
    is_round: bool = False
    fills_any_shape: bool = False
    """Whether its picture can take the whole width of a wide sheet, so that brief notes stay at the foot."""
    bare_numerals: bool = False
    """Whether brief notes must say what its numerals count."""
    landmarks: tuple[str, ...] = ()
    """The names of the bundled landmarks that suit it, the most important first. With no names, all of them do."""
    is_dense: bool = False
    """Whether its boards leave no room for words between them, so that landmarks are explained in the notes."""
    brief_faces: str = "sans"
    """The bundled typefaces of its brief notes: "sans" or "serif"."""
    needs_whole_game: bool = False
    """Whether its boards have stored places, so that it cannot draw an excerpt."""


OF_THE_MATRIX = ("rulers", "parents", "verdicts")
OF_COORDINATES = ("order", "columns", "labels", "label-font")


def placing(description: str) -> Traits:
    """Return the `Traits` of a simple layout, which only has a `place` function to give each board a column and row."""
    lacks = *OF_THE_MATRIX, "key", "howto", "numerals"
    return Traits(description, OF_COORDINATES, lacks, on_every_site=False)


OWN = "custom"
"""The name of the layout when it is a user's Python function."""
LAYOUTS = {
    "matrix": Traits(
        "Every board in a grid, with the coordinates that its moves lead to",
        names_moves=True,
        bare_numerals=True,
        landmarks=("commonest", "cats-game", "truce"),
        is_dense=True,
    ),
    "connections": Traits(
        "Every board, in a band for each level, with a curve for every move", lacks=OF_THE_MATRIX, draws_links=True
    ),
    "rings": Traits(
        "Every board, on a ring for each level, with a curve for every move",
        lacks=OF_THE_MATRIX,
        defaults={"colour-by": "value"},
        draws_links=True,
        is_round=True,
        landmarks=("commonest", "cats-game", "latest-x", "latest-o", "truce"),  # on the rim, so no leader crosses it
        bare_numerals=True,
    ),
    "river": Traits(
        "A band for each level, with the draws running between X's wins and O's",
        ignores=OF_COORDINATES,
        lacks=(*OF_THE_MATRIX, "key"),
        defaults={"colour-by": "verdict", "board-style": "solid"},
        placed_by_verdict=True,
        fills_any_shape=True,
        landmarks=(
            *("mistake", "quickest-o", "truce", "quickest-x", "turning", "double"),
            *("latest-o", "centre", "compass"),
        ),
    ),
    "tree": Traits(
        "Every board on a twig from one of its parents, with three perfect games as veins",
        ignores=OF_COORDINATES,
        lacks=(*OF_THE_MATRIX, "numerals", "key"),
        defaults={"colour-by": "value", "board-style": "leaves"},
        on_every_site=False,
        landmarks=(
            *("start", "commonest", "mistake", "fork", "quickest-x", "double", "trap", "quickest-o"),
            *("dead-draw", "cats-game", "truce", "corner", "centre", "edge"),
        ),
        brief_faces="serif",
        needs_whole_game=True,
    ),
    "strategy": Traits(
        "A map to play from, one for X and one for O",
        ignores=(*OF_COORDINATES, "board-style", "colour-by", "hints", "game", "landmarks"),
        lacks=(*OF_THE_MATRIX, "numerals", "counts", "key", "endings"),
        on_every_site=False,
    ),
    "puzzles": Traits(
        "Exercises to hand out, with the answers on pages of their own",
        ignores=(*OF_COORDINATES, "board-style", "colour-by", "hints", "game", "landmarks", "sheets", "notes"),
        lacks=(*OF_THE_MATRIX, "essay", "counts", "endings", "odds", "colours", "verified"),
        defaults={"paper": "A4", "theme": "mono", "appendix": "none"},
        desk_pages=True,
        on_every_site=False,
    ),
}


def traits_of(layout: str) -> Traits:
    return placing("") if layout == OWN else LAYOUTS[layout]
