"""Layouts drawn, read back and written as views of the site."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from poster.components.look import Look
from poster.content.report import Check
from poster.content.wording import wording
from poster.design.assets import Assets
from poster.design.settings import Design
from poster.export.svg.writer import SvgWriter
from poster.pipeline import Pipeline
from poster.site import about, views
from poster.site.tables import JsonObject


class WrittenView(NamedTuple):
    checks: list[Check]
    drawing: str
    notes: str
    """Its subtitle, key and legend."""
    table: JsonObject


class Drawings(NamedTuple):
    views: dict[str, WrittenView]
    pieces: dict[str, list[JsonObject]]
    """Of each look, under the name of the first view that has it."""


def drawings(svg: SvgWriter, pipeline: Pipeline, design: Design, assets: Assets, layouts: Sequence[str]) -> Drawings:
    written: dict[str, WrittenView] = {}
    looks: dict[Look, str] = {}
    for name in layouts:
        view = pipeline.checked_view(design, assets, name)
        told = wording(design, assets, view.picture.notes, None)
        notes = {
            "subtitle": escape(told.subtitle),
            "key": about.short_key(svg, told),
            "notes": "".join(about.section(svg, each) for each in told.sections),
        }
        written[name] = WrittenView(
            view.checks,
            _waiting(name, "drawing", views.markup(svg, view.picture)),
            "".join(_waiting(name, *part) for part in notes.items()),
            views.table(view) | {"look": looks.setdefault(view.look, name)},
        )
    return Drawings(written, {name: views.pieces(svg, look) for look, name in looks.items()})


def _waiting(view: str, part: str, markup: str) -> str:
    """Markup that a browser does not parse until its view is shown."""
    return f'<script type="text/html" id="{view}-{part}">{markup}</script>\n'
