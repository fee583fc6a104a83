"""Variants of a design, side by side on one sheet."""

import csv
from collections.abc import Sequence
from itertools import product
from math import prod
from pathlib import Path

from poster.design import reading
from poster.design.assets import load_assets
from poster.design.ignored_settings import as_warnings, ignored_settings
from poster.design.language import load_words
from poster.design.settings import SETTINGS, VISIBLE, Design
from poster.design.toml_writer import record, toml
from poster.design.typefaces import load_fonts
from poster.documents import contact
from poster.errors import BadInput, Message, blaming, flag, joined, not_one_of
from poster.export import formats
from poster.export.common import Track
from poster.files.targets import Output, refuse_overwriting
from poster.fonts import library
from poster.jobs.drawing import Drawing
from poster.pipeline import Pipeline
from poster.typeset.page import Document, Page
from poster.typeset.preflight import Survey
from poster.typeset.units import UNITS, Paper
from poster.words.language import Words

MOST_VARIANTS = 64
FINISHING = ("tile", "bleed", "crop-marks", "pdf-standard")
"""The settings that have no effect on a contact sheet, which is one plain page."""


def parse_axes(varied: Sequence[str]) -> dict[str, list[str]]:
    """Read the `--vary` options, each KEY=A,B, into a list of values for each setting."""
    axes: dict[str, list[str]] = {}
    for text in varied:
        typed, _, listed = text.partition("=")
        key = reading.plain_name(typed)
        with blaming(flag("vary")):
            if key not in VISIBLE:
                raise not_one_of(typed, "a setting that changes the picture", VISIBLE)
            values = [value.strip() for row in csv.reader(listed.splitlines(), skipinitialspace=True) for value in row]
            if not any(values):
                raise BadInput(f"{key} has no values. Write it as {key}=A,B")
        axes[key] = list(dict.fromkeys([*axes.get(key, []), *filter(None, values)]))
    if not axes:
        raise BadInput(Message("There is nothing to compare. Give `--vary`, as in `--vary theme=classic,mono`"))
    if (count := prod(map(len, axes.values()))) > MOST_VARIANTS:
        raise BadInput(f"That makes {count:,} variants; the limit is {MOST_VARIANTS}. Vary fewer values.")
    return axes


def _caption(choice: dict[str, str], design: Design) -> str:
    """Return the caption of a variant, which lists the values that were chosen for it."""

    def shown(key: str, typed: str) -> str:
        value = getattr(design, SETTINGS[key].attribute)
        text = value.name if isinstance(value, Path) else " ".join(typed.split())
        text = text if len(text) <= 60 else f"{text[:59]}…"
        # Captions are in the bundled font, which may lack what a variant's own font has.
        return ascii(text)[1:-1] if library.load().heading.missing(text) else text

    return " · ".join(f"{key} = {shown(key, typed)}" for key, typed in choice.items())


def _note(paper: Paper, page: Page, words: Words) -> str:
    """Return the line under a caption, which gives the variant's paper size and its smallest type."""
    width, height = (words.measure(side / UNITS[paper.unit], 2) for side in (paper.width, paper.height))
    size = words("contact.size", width=width, height=height, unit=words(f"contact.unit.{paper.unit}"))
    smallest = min((points for _, points in Survey(page.items, ()).type), default=0)
    return words("contact.note", size=size, points=words.number(smallest, 1)) if smallest else size


def write_comparison(
    pipeline: Pipeline,
    base: Design,
    inputs: Sequence[Path],
    varied: Sequence[str],
    targets: Sequence[Output],
    track: Track,
) -> tuple[int, list[str]]:
    """Draw variants of the `base` design side by side on one page, and write that page to each of `targets`.

    `varied` holds the `--vary` options, and `inputs` are files that must not be overwritten. Return the number of
    variants, and any warnings.
    """
    axes = parse_axes(varied)
    run = len([*axes.values()][-1])
    choices = [dict(zip(axes, values, strict=True)) for values in product(*axes.values())]
    designs = [base.with_settings(choice) for choice in choices]
    refuse_overwriting([each.path for each in targets], [*inputs, *(path for each in designs for path in each.inputs)])
    loaded = [load_assets(design) for design in designs]
    blank = Page(*contact.size([design.sheet for design in designs], run), ())
    for target in targets:
        formats.require_exportable(target.format, blank, base.resolution)

    words, variants, warnings = load_words(base.language), [], _about_finishing(base, designs)
    for choice, design, assets in track(list(zip(choices, designs, loaded, strict=True)), "Laying out variants"):
        caption = _caption(choice, design)
        with blaming(caption):
            poster = pipeline.draw(design, assets=assets)
        problems = poster.problems_in(())
        warnings += [joined(": ", [caption, warning]) for warning in (*poster.warnings, *problems)]
        warnings += ignored_settings(design, {target.format for target in targets})
        note = _note(design.sheet, poster.page, words)
        variants.append(contact.Variant(caption, note, poster.page, poster.view.picture.detail))
    sheet, plain = _sheet(variants, run, base, words), base.with_settings({"pdf-standard": "none"})
    Drawing(plain, sheet, loaded[0].profile, poster.verify).write(targets, inputs, track)
    return len(variants), list(dict.fromkeys(warnings))


def _about_finishing(base: Design, designs: Sequence[Design]) -> list[str]:
    """Return a warning for each printing setting that was given but does not affect the page that compares variants."""
    unused = base.changed() - ({"tile"} if any(design.sheets for design in designs) else set())
    return as_warnings((key, "has no effect on a contact sheet") for key in FINISHING if key in unused)


def _sheet(variants: Sequence[contact.Variant], run: int, base: Design, words: Words) -> Document:
    """Return a document of one page that shows the variants of a poster side by side.

    `run` is how many values the last `--vary` option has, which guides how the variants are put into rows.
    """
    fonts = library.load()
    if any(fonts.body.missing(variant.note) for variant in variants):
        fonts, _ = load_fonts(base, words)
    settings = record(base) + f"# Varied: {toml([variant.caption for variant in variants])}\n"
    description = words("contact.description", count=len(variants))
    return Document((contact.draw(variants, fonts, run),), words("contact.title"), description, settings, words.tag)
