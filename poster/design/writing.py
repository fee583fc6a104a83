"""Designs, themes and languages written out as TOML."""

import json
import re
import textwrap
from collections.abc import Callable, Mapping
from itertools import groupby
from pathlib import Path

from poster.design import presets, reading, theme, themes
from poster.design.declaring import Setting
from poster.design.language import load_words
from poster.design.notations import MOST_INKS
from poster.design.settings import SETTINGS, Design
from poster.files.paths import seen_from
from poster.words.language import PLURAL_FORMS, english

THEME_HELP = {
    "background": 'A colour is CMYK, "85/30/0/0"; CSS, "navy" or "#0a7cc1"; or a spot ink, "Brand=0/73/87/0".',
    "text": "Titles, prose and best moves. In one ink, small type prints cleanly.",
    "quiet": "Labels and captions. Keep 4.5:1 against the background.",
    "inks": "Up to four, one for each class of board. By flags: neither, rotated, mirrored, both.",
    "frames": f"One for each class, from: {', '.join(theme.FRAMES)}.",
    "tile": "How much of a board's ink lies under it, in per cent. With 0 it stands on bare paper.",
    "lattice": "The same for its lattice.",
    "highlight": "The same for a winning line or a drawn board.",
    "ending": "The same for the tile of a finished game. With 0 it has the usual one.",
}


def toml(value: object) -> str:
    # JSON's numbers, booleans, strings and lists are valid TOML.
    return json.dumps(value, ensure_ascii=False, default=str).replace("\x7f", "\\u007f")


def _value(value: object) -> str:
    if isinstance(value, Mapping):
        return "{ " + ", ".join(_line(key, each) for key, each in value.items()) + " }"
    return toml(value if isinstance(value, int | float | list | tuple) else str(value))


def _line(key: str, value: object) -> str:
    bare = re.fullmatch(r"[A-Za-z0-9_-]+", key)
    return f"{key if bare else toml(key)} = {_value(value)}"


def _setting_line(declared: Setting, value: object, name_file: Callable[[Path], str]) -> str:
    if callable(value):
        return f"# {declared.key} is a Python function."
    if isinstance(value, Path):
        name = name_file(value)
        # Without a point or a slash it would be read as the name of a theme, a language or a family.
        return _line(declared.key, name if re.search(r"[./]", name) else f"./{name}")
    return _line(declared.key, declared.kind.write(value))


def record(design: Design) -> str:
    """The settings for an output's metadata: a design file that names files, but no folders or hidden words."""
    lines = [_line("format", reading.FORMAT)]
    overruled = {"paper": design.sheets is not None, "title": design.own_title is None}
    for key, declared in SETTINGS.items():
        value = getattr(design, declared.attribute)
        if (
            key == "inks"
            and value
            and callable(design.colour_by)
            and (isinstance(value, Mapping) or len(value) > MOST_INKS)
        ):
            lines.append(f"# {_line(key, value)}")  # only the function can take them
        elif value is not None and not overruled.get(key) and not design.hides(key):
            lines.append(_setting_line(declared, value, lambda path: path.name))
    text = "\n".join([*lines, ""])
    return "".join(each if each.isprintable() or each == "\n" else _escaped(each) for each in text)


def _escaped(character: str) -> str:
    """File names may hold what XML and UTF-8 cannot."""
    return "?" if "\ud800" <= character <= "\udfff" else f"\\U{ord(character):08x}"


def design_file(design: Design, folder: Path) -> str:
    """Every setting with its help. Those that were not set are commented out."""
    lines = [
        "# A tic-tac-toe poster. Remove the # before a setting to change it.",
        "# Flags beat this file, and paths are relative to it.",
        _line("format", reading.FORMAT),
    ]
    chosen = design.changed() | design.given
    if design.preset:  # written out, so that it can be edited
        chosen = (chosen | presets.settings(design.preset).keys()) - {"preset"}
    for section, group in groupby(SETTINGS.values(), lambda declared: declared.section):
        lines += ["", "", f"## {section}"]
        for declared in group:
            lines += ["", *textwrap.wrap(declared.description, 100, initial_indent="## ", subsequent_indent="## ")]
            value = getattr(design, declared.attribute)
            if value is None:
                lines.append("# " + _line(declared.key, declared.example))
            else:
                line = _setting_line(declared, value, lambda path: seen_from(folder, path).as_posix())
                lines.append(line if declared.key in chosen else f"# {line}")
    return "\n".join([*lines, ""])


def short_design_file(design: Design, folder: Path) -> str:
    """Only the settings that were set."""
    lines = [_line("format", reading.FORMAT)]
    for key, declared in SETTINGS.items():
        value = getattr(design, declared.attribute)
        if key in design.given and value is not None:
            lines.append(_setting_line(declared, value, lambda path: seen_from(folder, path).as_posix()))
    return "\n".join([*lines, ""])


def theme_file(name: str) -> str:
    table = reading.read_table(themes.BUNDLED[name])
    lines = ["# A theme. What you leave out comes from the one that it extends.", _line("format", reading.FORMAT)]
    lines.append(_line("extends", name))
    for key, note in THEME_HELP.items():
        lines += ["", f"# {note}", _line(key, table.get(key, 0))]
    return "\n".join([*lines, ""])


def language_file(tag: str) -> str:
    words, originals = load_words(tag), english().sentences
    lines = [
        "# The words of a tic-tac-toe poster. What you leave out comes from the language that it extends.",
        "# A sentence may use the {placeholders} of the English one, in any order. One that has {count} may be a",
        f"# table of plural forms: {', '.join(PLURAL_FORMS)}. Only other is needed.",
        _line("format", reading.FORMAT),
        _line("extends", tag),
        "",
        "# The language's BCP 47 tag, such as nl or pt-BR. It decides plurals, numbers, hyphens and direction.",
        _line("tag", words.tag),
        '# direction = "rtl"',
    ]
    tables: dict[str, list[str]] = {"": []}
    for key, sentence in words.sentences.items():
        table, _, name = key.rpartition(".")
        rows = tables.setdefault(table, [])
        if sentence != originals[key]:
            rows.append(f"# {_value(originals[key])}")
        rows.append(_line(name, sentence))
    for table, rows in tables.items():
        lines += ["", f"[{table}]", *rows] if table else rows
    return "\n".join([*lines, ""])
