"""The label under a board: its parents, a bullet, and its children."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from layout.page import Span, Text
from layout.text import Style, break_entries
from poster.game.catalogue import Entry
from poster.sheets.kit import Kit

MOST_LINES = 3
LEADING = 1.05


class Label(NamedTuple):
    entries: list[tuple[str, bool]]
    """Each entry with its punctuation, and whether it is strong."""
    widths: list[float]
    """In ems."""


def _entries(ids: Sequence[int], strong: Collection[int], names: Sequence[str]) -> list[tuple[str, bool]]:
    """Three or more boards in a row become a range. A range never mixes strong and plain."""
    runs: list[list[int]] = []
    for each in ids:
        if runs and runs[-1][-1] == each - 1 and (each in strong) == (each - 1 in strong):
            runs[-1].append(each)
        else:
            runs.append([each])
    entries: list[tuple[str, bool]] = []
    for run in runs:
        if len(run) > 2:
            entries.append((f"{names[run[0]]}–{names[run[-1]]},", run[0] in strong))
        else:
            entries += [(f"{names[each]},", each in strong) for each in run]
    if entries:
        entries[-1] = entries[-1][0][:-1], entries[-1][1]
    return entries


def label(kit: Kit, entry: Entry) -> Label:
    names = kit.places.names
    parents = _entries(entry.parents, (), names)
    parents[-1:] = [(f"{parents[-1][0]} •" if parents else "•", False)]
    entries = parents + _entries(entry.children, {entry.moves[cell] for cell in kit.dots(entry)}, names)
    widths = kit.fonts.label.width, kit.fonts.strong_label.width
    return Label(entries, [widths[strong](text) for text, strong in entries])


def space(kit: Kit) -> float:
    return max(kit.fonts.label.width(" "), kit.fonts.strong_label.width(" "))


def narrowest_measure(labels: Sequence[Label], space: float, at_least: float) -> float:
    """The fewest ems across in which every label keeps to three lines."""
    measure = max(at_least, *(max(each.widths) for each in labels))
    for each in labels:
        while len(each.widths) > MOST_LINES and len(break_entries(each.widths, space, measure)) > MOST_LINES:
            measure *= 1.005
    return measure


def set_label(label: Label, starts: list[int], styles: tuple[Style, Style], space: float, y: float) -> Text:
    lines, widest = [], 0.0
    for start, end in zip(starts, [*starts[1:], len(label.entries)], strict=True):
        spans: list[Span] = []
        pending, pending_strong = "", False
        for text, strong in label.entries[start:end]:
            if pending and strong != pending_strong:
                spans += styles[pending_strong].spans(pending + " ")
                pending = ""
            pending, pending_strong = f"{pending} {text}" if pending else text, strong
        lines.append((*spans, *styles[pending_strong].spans(pending)))
        widest = max(widest, sum(label.widths[start:end]) + space * (end - start - 1))
    size = styles[0].size
    return Text(0, y, size, tuple(lines), widest * size, LEADING * size, "label")
