"""The pipeline, which turns a design into a poster's checked pages in memory."""

from collections.abc import Callable, Collection, Iterable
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
from poster.design.theme import Theme, faint_colours
from poster.documents.remedies import OF_TYPE, with_remedies
from poster.errors import BadInput, Message, joined
from poster.game.prover import Prover
from poster.layout.frame import Frame, brief_frame
from poster.layout.numbering import inner
from poster.layout.picture import Picture, PlacingFunction, layout_of
from poster.notes.credit_block import CreditBlock, logos_in
from poster.notes.footer import Footer
from poster.notes.sections import PosterText, compose_text
from poster.solved import SolvedGame
from poster.typeset.page import PAPER_WHITE, Page
from poster.typeset.preflight import Problem, preflight
from poster.verify.background import BackgroundJob
from poster.verify.run import Verifier

if TYPE_CHECKING:
    from poster.logo.placing import Logo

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
        self.solved, self._prover = solved or SolvedGame(), Prover()
        self._view = lru_cache(4)(_draw_view)  # few, since the collector walks all that is kept

    @cached_property
    def _verifier(self) -> Verifier:
        return Verifier(self.solved.solution, self._prover)

    def prepare(self) -> None:
        """Start z3 in the background and check the solved game, since drawing a broken game could fail in any way."""
        self._prover.start()
        self._verifier.game_report().insist(SEE_ALL)

    def draw(
        self, design: Design, assets: Assets | None = None, other_checks: Iterable[Check] = (), *, wait: bool = True
    ) -> Poster:
        """Draw a poster's boards and text, check the result, and return it.

        `other_checks` are added to its report: they come from the other layouts that its web page shows. If `wait` is
        false, the checks go on in the background, and the caller must call the poster's `verify` before it writes any
        file.
        """
        assets = assets or load_assets(design)
        self.prepare()
        view = _, look, frame, picture, reading_back = self.view(design, assets)
        if not design.shows("footer"):
            refuse_lost_words(view.board_set, look.words)
        reading_back.start()
        text = compose_text(design, assets, picture.notes)
        pages, problems = _pages(design, look, frame, picture, text, assets)
        if design.press and any(problem.stops_the_press for problem in problems):
            raise BadInput(
                joined(" ", ["Not ready for the press.", *with_remedies(design, problems, self.has_small_type)]),
                "press",
            )
        warnings = [*assets.warnings, *filter(None, [frame.warning])]
        verify = cache(lambda: self._verifier.report(_one_of_each_name([*other_checks, *view.checks])).insist(SEE_ALL))
        if wait:
            verify()
        return Poster(design, assets, view, text, pages, problems, warnings, verify)

    def has_small_type(self, design: Design) -> bool:
        """Draw a design as a trial, without checking it, and return whether any of its text is too small to print."""
        assets = load_assets(replace(design, press=True))  # which refuses colours that would not show
        assets = assets._replace(logo=assets.logo and assets.logo.blank())
        _, look, frame = self._divided(design, assets)
        if not frame.prints(look) or (frame.panel.area and frame.notes_size < look.smallest_type):
            return True  # with nothing drawn
        picture = self.view(design, assets).picture
        _, problems = _pages(design, look, frame, picture, compose_text(design, assets, picture.notes), assets)
        return any(problem.kind in OF_TYPE for problem in problems)

    def verify(self, design: Design | None = None) -> Report:
        """Check the solved game, the proofs and the boards as this design draws them, and return the report.

        With no design, each layout is drawn with its default settings. Nothing is drawn if the game's own checks fail.
        """
        self._prover.start()
        designs = [design] if design else [Design().with_settings({"layout": name}) for name in LAYOUTS]
        views = []
        for each in () if self._verifier.game_report().failures else designs:
            views.append(view := self.view(each, load_assets(each)))
            view.reading_back.start()
        return self._verifier.report(_one_of_each_name(check for view in views for check in view.checks))

    def checked_view(self, design: Design, assets: Assets, layout: str) -> View:
        """Draw a design's boards in the named layout. Raise `CheckFailed` if the drawing does not match the game."""
        variant = design if layout == design.layout_name else design.with_settings({"layout": layout})
        view = self.view(variant, assets if _ink_settings(variant) == _ink_settings(design) else load_assets(variant))
        Report(tuple(view.checks), (), "", "").insist(Message("{see}, and `--layout {name}`", see=SEE_ALL, name=layout))
        return view

    def view(self, design: Design, assets: Assets, in_notes: frozenset[int] = frozenset()) -> View:
        """Draw a design's boards, without the poster's surrounding text, and return them with the job that checks them.

        If a user's caption for a board does not fit among the boards, draw again with it moved to the surrounding text.
        `in_notes` holds the ids of the boards whose captions have been moved.
        """
        board_set, look, frame = self._divided(design, assets, in_notes)
        view = self._view(design.layout, board_set, look, frame._replace(words=None))._replace(frame=frame)
        return self.view(design, assets, in_notes | view.picture.unplaced) if view.picture.unplaced else view

    def _divided(
        self, design: Design, assets: Assets, in_notes: frozenset[int] = frozenset()
    ) -> tuple[BoardSet, Look, Frame]:
        """Return a design's boards, its colours and fonts, and how its paper is divided between boards and text.

        `in_notes` holds the ids of the boards whose captions go in that text and not beside the board.
        """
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
            lambda notes: _footer(design, look, compose_text(design, assets, notes), assets.logo),
        )
        return board_set, replace(look, type_scale=frame.type_scale or look.type_scale), frame


def _ink_settings(design: Design) -> object:
    """Return the settings that decide a design's inks and that can differ from one layout to another."""
    return "colour-by" in design.traits.ignores or design.colour_by, design.board_style


def _one_of_each_name(found: Iterable[Check]) -> list[Check]:
    """Return one check of each name, preferring one that failed. Several layouts may run the same check."""
    checks = list(found)
    return list({check.name: check for check in checks + [each for each in checks if not each.passed]}.values())


def _draw_view(layout: str | PlacingFunction, board_set: BoardSet, look: Look, frame: Frame) -> View:
    """Draw the boards in a layout, with the captions of any that are picked out, in the area that `frame` gives them.

    The result includes a background job, not yet started, that checks the drawn shapes against the game.
    """
    picture = layout_of(layout).draw(board_set, look, frame)
    if any(board_set.landmarks):
        from poster.layout.landmarks import with_landmarks

        picture = with_landmarks(picture, board_set, look, frame.picture)

    def read_back() -> list[Check]:
        from poster.verify.layouts import check_picture  # here, since another process usually runs this

        return check_picture(layout if isinstance(layout, str) else OWN, picture, board_set, look, frame)

    return View(board_set, look, frame, picture, BackgroundJob(read_back))


def _footer(design: Design, look: Look, poster_text: PosterText, logo: "Logo | None") -> Footer:
    """Return the poster's footer of explanatory text, ready to measure and draw. It has no text if it is hidden."""
    if not design.shows("footer"):
        poster_text = PosterText("", "", [], "", "", "")
    return Footer(CreditBlock(design, look, poster_text, logo))


def _pages(
    design: Design, look: Look, frame: Frame, picture: Picture, poster_text: PosterText, assets: Assets
) -> tuple[tuple[Page, ...], list[Problem]]:
    """Combine the drawn boards with the poster's text into pages, and return the pages and any printing problems."""
    footer = _footer(design, look, poster_text, assets.logo)
    words = footer.draw(frame.panel, frame.notes_size, frame.header, frame.em) if frame.words is None else frame.words
    sheet, theme = design.sheet, look.theme
    pages = tuple(
        Page(sheet.width, sheet.height, (part, *words), theme.background, transparent=theme.transparent)
        for part in picture.pages
    )
    # The lines of a user's own artwork are theirs to judge.
    logos, margin = logos_in(words), inner(design).x
    found = [each for page in pages for each in preflight(page, assets.profile.ink_limit, logos, margin)]
    of_each_kind = {problem.kind: problem for problem in reversed(found)}  # several pages would repeat them
    return pages, [*reversed(of_each_kind.values()), *_on_bare_paper(theme), *footer.credit_block.problems(words)]


def _on_bare_paper(theme: Theme) -> list[Problem]:
    """Return a problem if the design has no background and its colours would hardly show on white paper."""
    # Given inks that show on white will do for the type too, and a pale spot ink is meant for dark stock.
    as_intended = theme.inks_alone and (theme.text.spot if theme.is_dark else theme.text in theme.chosen)
    if as_intended or not (theme.transparent and (faint := faint_colours(theme._replace(background=PAPER_WHITE)))):
        return []
    finding = f"With no background, the {'inks' if faint == ['inks'] else 'type'} would hardly show on white paper."
    remedy = (
        Message("Leave out `--background transparent`, or choose a light `--theme`.")
        if theme.is_dark
        else Message("Give darker `--inks`." if faint == ["inks"] else "Give a darker `--text-colour`.")
    )
    return [Problem("bare paper", finding, remedy)]
