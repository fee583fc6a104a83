"""The pipeline, which turns a design into a poster's checked pages in memory."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.landmarks import refuse_lost_words
from poster.content.report import Check, Report
from poster.design.assets import Assets, load_assets
from poster.design.layouts import LAYOUTS, OWN
from poster.design.settings import Design
from poster.documents.poster import footer_of, poster_pages
from poster.documents.remedies import OF_TYPE, with_remedies
from poster.errors import BadInput, Message, joined
from poster.game.solution import Solution
from poster.layout.frame import Frame, brief_frame
from poster.layout.picture import Picture, PlacingFunction, layout_of
from poster.notes.sections import PosterText, compose_text
from poster.solved import SolvedGame
from poster.typeset.page import Page
from poster.typeset.preflight import Problem
from poster.verify.background import BackgroundJob
from poster.verify.layouts import check_picture

if TYPE_CHECKING:
    from poster.game.prover import Prover
    from poster.verify.run import Verifier

SEE_ALL = "To see every check, run `ttt-poster verify` with the same design file and options"


class View(NamedTuple):
    """A design's picture in one layout, with the job that checks it by reading it back."""

    board_set: BoardSet
    look: Look
    frame: Frame
    picture: Picture
    reading_back: BackgroundJob[list[Check]]

    @property
    def checks(self) -> list[Check]:
        return self.reading_back.result


class Poster(NamedTuple):
    """A drawn poster: its pages, what they were made from, and what the user should be warned of."""

    design: Design
    assets: Assets
    view: View
    poster_text: PosterText
    pages: tuple[Page, ...]
    problems: list[Problem]
    """What a print shop would object to."""
    warnings: list[str]
    verify: Callable[[], Report]
    """Waits for the checks, and raises `CheckFailed` if one fails."""

    @property
    def report(self) -> Report:
        return self.verify()

    @property
    def look(self) -> Look:
        return self.view.look

    @property
    def page(self) -> Page:
        return self.pages[0]

    def problems_in(self, formats: Collection[str]) -> list[Problem]:
        """Return the printing problems that matter when the poster is written in these formats.

        When the paper is given in pixels, only problems that show on a screen count. Colours that would not show on
        bare paper count only for a PDF.
        """
        if self.design.sheet.in_pixels:
            return [problem for problem in self.problems if problem.shows_on_screen]
        return [problem for problem in self.problems if problem.kind != "bare paper" or "pdf" in formats]


class Pipeline:
    """Draws and checks posters. It keeps the solved game, the proofs and the latest pictures."""

    def __init__(self, solved: SolvedGame | None = None) -> None:
        self.solved = solved or SolvedGame()
        self._view = lru_cache(4)(_draw_view)  # few, since the collector walks all that is kept

    @property
    def solution(self) -> Solution:
        return self.solved.solution

    @cached_property
    def _prover(self) -> "Prover":
        from poster.game.prover import Prover

        return Prover()

    @cached_property
    def _verifier(self) -> "Verifier":
        from poster.verify.run import Verifier

        return Verifier(self.solution, self._prover)

    def prepare(self) -> None:
        """Start z3 in the background and check the solved game, since drawing a broken game could fail in any way."""
        self._prover.start()
        self._verifier.game_report().insist(SEE_ALL)

    def draw(
        self, design: Design, assets: Assets | None = None, other_checks: Sequence[Check] = (), *, wait: bool = True
    ) -> Poster:
        """Draw a poster's picture, set its notes, and check it. `other_checks` are those of a site's other views.

        If `wait` is false, the checks go on in the background, and the caller must call the poster's `verify` before it
        writes any file.
        """
        assets = assets or load_assets(design)
        self.prepare()
        view = _, look, frame, picture, reading_back = self.view(design, assets)
        if not design.shows("footer"):
            refuse_lost_words(view.board_set, look.words)
        reading_back.start()
        text = compose_text(design, assets, picture.notes)
        pages, problems = poster_pages(design, look, frame, picture, text, assets)
        if design.press and any(problem.stops_the_press for problem in problems):
            raise BadInput(joined(" ", ["Not ready for the press.", *self.with_remedies(design, problems)]), "press")
        warnings = [*assets.warnings, *filter(None, [frame.warning])]
        verify = cache(lambda: self._verifier.report(_one_of_each_name([*other_checks, *view.checks])).insist(SEE_ALL))
        if wait:
            verify()
        return Poster(design, assets, view, text, pages, problems, warnings, verify)

    def with_remedies(self, design: Design, problems: Sequence[Problem]) -> list[Problem]:
        """Return the problems, with advice on which setting would make type that is too small printable."""
        return with_remedies(design, problems, self._has_small_type)

    def _has_small_type(self, design: Design) -> bool:
        """Return whether a design has type too small to print. The trial drawing is never written, so it is not
        checked.
        """
        assets = load_assets(replace(design, press=True))  # which refuses colours that would not show
        assets = assets._replace(logo=assets.logo and assets.logo.blank())
        _, look, frame = self._divided(design, assets)
        if not frame.prints(look) or (frame.panel.area and frame.notes_size < look.smallest_type):
            return True  # with nothing drawn
        picture = self.view(design, assets).picture
        _, problems = poster_pages(design, look, frame, picture, compose_text(design, assets, picture.notes), assets)
        return any(problem.kind in OF_TYPE for problem in problems)

    def verify(self, design: Design | None = None) -> Report:
        """Check the game and the proofs, and if the game is sound, a design's picture or else each layout's default."""
        self._prover.start()
        designs = [design] if design else [Design().with_settings({"layout": name}) for name in LAYOUTS]
        views = []
        for each in () if self._verifier.game_report().failures else designs:
            views.append(view := self.view(each, load_assets(each)))
            view.reading_back.start()
        return self._verifier.report(_one_of_each_name(check for view in views for check in view.checks))

    def checked_view(self, design: Design, assets: Assets, layout: str) -> View:
        """Draw a design's picture in the named layout, and raise `CheckFailed` if reading it back finds a fault."""
        variant = design if layout == design.layout_name else design.with_settings({"layout": layout})
        view = self.view(variant, assets if _ink_settings(variant) == _ink_settings(design) else load_assets(variant))
        Report(tuple(view.checks), (), "", "").insist(Message(SEE_ALL + ", and `--layout {name}`", name=layout))
        return view

    def view(self, design: Design, assets: Assets, in_notes: frozenset[int] = frozenset()) -> View:
        """Draw a design's picture. If a user's landmark finds no room on it, start again with that in the notes."""
        board_set, look, frame = self._divided(design, assets, in_notes)
        view = self._view(design.layout, board_set, look, frame._replace(words=None))._replace(frame=frame)
        return self.view(design, assets, in_notes | view.picture.unplaced) if view.picture.unplaced else view

    def _divided(
        self, design: Design, assets: Assets, in_notes: frozenset[int] = frozenset()
    ) -> tuple[BoardSet, Look, Frame]:
        """Return a design's boards, its look, and the division of its paper between the picture and the notes."""
        board_set = self.solved.board_set(design, in_notes)
        look = Look(assets.theme, assets.fonts, assets.words, design.type_scale, design.board_style)
        if not design.has_full_notes:
            from poster.notes.masthead import for_brief_notes

            look = for_brief_notes(look, board_set, design.traits.brief_faces)
            return board_set, look, brief_frame(design, board_set, look, assets)
        frame = layout_of(design.layout).divide(
            design,
            board_set,
            look,
            lambda notes: footer_of(design, look, compose_text(design, assets, notes), assets.logo),
        )
        return board_set, replace(look, type_scale=frame.type_scale or look.type_scale), frame


def _ink_settings(design: Design) -> object:
    """Return the settings that decide a design's inks and that can differ from one layout to another."""
    return "colour-by" in design.traits.ignores or design.colour_by, design.board_style


def _one_of_each_name(found: Iterable[Check]) -> list[Check]:
    """Return one check of each name, preferring one that failed. Several layouts may run the same check."""
    checks: dict[str, Check] = {}
    for check in found:
        if check.name not in checks or not check.passed:
            checks[check.name] = check
    return list(checks.values())


def _draw_view(layout: str | PlacingFunction, board_set: BoardSet, look: Look, frame: Frame) -> View:
    """Draw a picture with its landmarks, and prepare the job that will read it back."""
    picture = layout_of(layout).draw(board_set, look, frame)
    if any(board_set.landmarks):
        from poster.layout.landmarks import with_landmarks

        picture = with_landmarks(picture, board_set, look, frame.picture)
    return View(
        board_set,
        look,
        frame,
        picture,
        BackgroundJob(
            lambda: check_picture(layout if isinstance(layout, str) else OWN, picture, board_set, look, frame)
        ),
    )
