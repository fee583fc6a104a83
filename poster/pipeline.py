"""The pipeline: from a design to checked pages in memory."""

from collections.abc import Collection, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from poster.components.look import Look
from poster.content.board_set import BoardSet
from poster.content.report import Check, Report
from poster.content.wording import Wording, wording
from poster.design.assets import Assets, load_assets
from poster.design.layouts import LAYOUTS
from poster.design.settings import Design
from poster.documents.poster import poster_pages
from poster.documents.remedies import OF_TYPE, with_remedies
from poster.errors import BadInput, joined
from poster.game.prover import Prover
from poster.game.solution import Solution
from poster.layout.frame import Demand, Frame
from poster.layout.picture import Picture, layout_named
from poster.layout.solved import SolvedGame
from poster.typeset.page import Page
from poster.typeset.preflight import Problem, preflight
from poster.verify.run import Verifier

SEE_ALL = "Run `ttt-poster verify` for all."
ALLOWANCES = (1.15, 0.85, 1.35, 0.7)
"""Before type is refused as too small for the press, the words are tried in so many times their usual room."""


class View(NamedTuple):
    """One layout of a design."""

    board_set: BoardSet
    look: Look
    frame: Frame
    picture: Picture


class Poster(NamedTuple):
    design: Design
    assets: Assets
    views: dict[str, View]
    """The design's own layout, and any others that were asked for."""
    wording: Wording
    pages: tuple[Page, ...]
    report: Report
    problems: list[Problem]
    """What a print shop would object to."""
    warnings: list[str]

    @property
    def view(self) -> View:
        return self.views[self.design.layout]

    @property
    def look(self) -> Look:
        return self.view.look

    @property
    def page(self) -> Page:
        return self.pages[0]


class Pipeline:
    """Owns the solution, the prover and the caches. It keeps nothing from a job that failed."""

    def __init__(self, solved: SolvedGame | None = None) -> None:
        self.solved, self._prover = solved or SolvedGame(), Prover()
        self._picture = lru_cache(3)(_draw_picture)  # as many as a site has: the collector walks all that is kept

    @property
    def solution(self) -> Solution:
        return self.solved.solution

    @cached_property
    def _verifier(self) -> Verifier:
        return Verifier(self.solution, self._prover)

    def prepare(self) -> None:
        """Start z3, and check the game meanwhile: drawing a broken game could fail in any way."""
        self._prover.start()
        self._verifier.game_report().insist(SEE_ALL)

    def verified(self, page_checks: Iterable[Check]) -> Report:
        return self._verifier.report(tuple(page_checks)).insist(SEE_ALL)

    def draw(self, design: Design, also: Collection[str] = (), assets: Assets | None = None) -> Poster:
        """`also` names more layouts to draw and check, for the site."""
        assets = assets or load_assets(design)
        poster = self._laid_out(design, also, assets)
        if not (poster.problems and design.press):
            return poster
        for allowance in ALLOWANCES if all(problem.kind in OF_TYPE for problem in poster.problems) else ():
            if not (trial := self._laid_out(design, also, assets, allowance)).problems:
                return trial
        problems = with_remedies(design, poster.problems, lambda other: self._laid_out(other).problems)
        raise BadInput(joined(" ", ["Not ready for the press.", *problems]))

    def verify_everything(self) -> Report:
        """The game's checks and the proofs; and, if the game is sound, each layout's as it is drawn by default."""
        self._prover.start()
        assets = load_assets(Design())
        layouts = () if self._verifier.game_report().failures else LAYOUTS
        views = [self.view(Design().with_settings({"layout": name}), assets) for name in layouts]
        return self._verifier.report(_checks_of(views))

    def _laid_out(
        self, design: Design, also: Collection[str] = (), assets: Assets | None = None, allowance: float = 1
    ) -> Poster:
        assets = assets or load_assets(design)
        self.prepare()
        views = {}
        for name in dict.fromkeys([*also, design.layout]):
            variant = design if name == design.layout else design.with_settings({"layout": name})
            own = assets if variant.colour_by == design.colour_by else load_assets(variant)
            views[name] = self.view(variant, own, allowance)
        report = self.verified(_checks_of(views.values()))
        _, look, frame, picture = views[design.layout]
        written = wording(design, assets, picture.notes, report)
        pages, warnings, exempt = poster_pages(design, look, frame, picture, written, assets.logo)
        problems = _one_of_each_kind(
            each for page in pages for each in preflight(page, assets.profile.ink_limit, exempt)
        )
        return Poster(design, assets, views, written, pages, report, problems, [*assets.warnings, *warnings])

    def view(self, design: Design, assets: Assets, allowance: float = 1) -> View:
        board_set, look = (
            self.solved.board_set(design),
            Look(assets.theme, assets.fonts, assets.words, design.type_scale, design.board_style),
        )
        essay = sum(len(passage.text) for passage in assets.essay) if design.essay_file else len(design.essay or "")
        demand = Demand.of(design, essay)._replace(allowance=allowance)
        frame = layout_named(design.layout).divide(design, board_set, look, demand)
        return View(board_set, look, frame, self._picture(design.layout, board_set, look, frame))


def _checks_of(views: Iterable[View]) -> list[Check]:
    """Layouts share some checks. Of each name, one that failed is reported before one that passed."""
    checks: dict[str, Check] = {}
    for check in (check for view in views for check in view.picture.checks):
        if check.name not in checks or not check.passed:
            checks[check.name] = check
    return list(checks.values())


def _one_of_each_kind(problems: Iterable[Problem]) -> list[Problem]:
    """Several pages would repeat them."""
    first: dict[str, Problem] = {}
    for problem in problems:
        first.setdefault(problem.kind, problem)
    return list(first.values())


def _draw_picture(layout: str, board_set: BoardSet, look: Look, frame: Frame) -> Picture:
    return layout_named(layout).draw(board_set, look, frame)
