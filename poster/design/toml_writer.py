"""Writes designs, themes and languages as TOML."""

import json
import re
import textwrap
from collections.abc import Mapping
from itertools import groupby
from pathlib import Path

from poster.design import presets, reading, theme
from poster.design.language import load_words
from poster.design.setting_types import MOST_INKS
from poster.design.settings import SETTINGS, Design
from poster.files.paths import seen_from
from poster.words.language import PLURAL_FORMS, english

FORMAT_LINE = f"format = {reading.FORMAT}"
THEME_HELP = {
    "background": 'A colour is CMYK, "85/30/0/0"; CSS, "navy" or "#0a7cc1"; or a spot ink, "Brand=0/73/87/0".',
    "text": "Titles, prose and best moves. In one ink, small type prints cleanly.",
    "quiet": "Labels and captions. Keep a contrast of 4.5:1 with the background.",
    "inks": "Up to four colours for the boards. The setting colour-by decides which board gets which.",
    "frames": f"A frame for the boards of each ink, from: {', '.join(theme.FRAMES)}.",
    "tile": "The strength of the tile under a board, in per cent of its ink. With 0 there is no tile.",
    "lattice": "The strength of the lines between a board's squares.",
    "highlight": "The strength of a winning line, and of the tile of a game that ended in a draw.",
    "ending": "The strength of the tile of any finished game. With 0 it has the usual tile.",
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


def _setting_line(design: Design, key: str, folder: Path | None) -> str:
    """Return the TOML line for one setting of a design. A path is relative to `folder`, or else only a name."""
    declared = SETTINGS[key]
    value = getattr(design, declared.attribute)
    if callable(value):
        return f"# {key} is a Python function."
    if isinstance(value, Path):
        name = seen_from(folder, value).as_posix() if folder else value.name
        # Without a point or a slash it would be read as the name of a theme, a language or a family.
        return _line(key, name if re.search(r"[./]", name) else f"./{name}")
    return _line(key, declared.kind.unset if value is None else declared.kind.write(value))


def _stated(design: Design) -> list[str]:
    """Return the keys of the settings that must be written to a design file to reproduce this design.

    They are those that have a value, and those that are None where the preset or the layout would give one.
    """
    changed = design.changed()
    return [key for key, each in SETTINGS.items() if getattr(design, each.attribute) is not None or key in changed]


def record(design: Design) -> str:
    """Return the design file that an output stores in its metadata. It leaves out folder names and hidden text."""
    lines = [FORMAT_LINE]
    overruled = {"paper": design.sheets is not None, "title": design.own_title is None}
    overruled["labels"] = design.labels and "labels" in design.traits.ignores
    overruled["pdf-standard"] = design.standard != design.pdf_standard
    need_the_function = isinstance(design.inks, Mapping) or len(design.inks or ()) > MOST_INKS
    for key in _stated(design):
        if not (overruled.get(key) or design.hides(key)):
            line = _setting_line(design, key, None)
            lines.append(f"# {line}" if key == "inks" and need_the_function else line)
    text = "\n".join([*lines, ""])
    return "".join(each if each.isprintable() or each == "\n" else _escaped(each) for each in text)


def _escaped(character: str) -> str:
    """Return a TOML escape for an unprintable character, since a file name may hold what XML and UTF-8 cannot."""
    return "?" if "\ud800" <= character <= "\udfff" else f"\\U{ord(character):08x}"


def design_file(design: Design, folder: Path) -> str:
    """Return a design file that lists every setting with its help. Those that were not set are commented out."""
    lines = [
        "# A tic-tac-toe poster. Remove the # before a setting to change it.",
        "# Options on the command line override this file. Paths start from this file's folder.",
        FORMAT_LINE,
    ]
    chosen = design.changed() | design.given
    if design.preset:  # written out, so that it can be edited
        chosen = (chosen | presets.settings(design.preset).keys()) - {"preset"}
    for section, group in groupby(SETTINGS.values(), lambda declared: declared.section):
        lines += ["", "", f"## {section}"]
        for declared in group:
            lines += ["", *textwrap.wrap(declared.description, 100, initial_indent="## ", subsequent_indent="## ")]
            if getattr(design, declared.attribute) is None:
                lines.append("# " + _line(declared.key, declared.example))
            else:
                line = _setting_line(design, declared.key, folder)
                lines.append(line if declared.key in chosen else f"# {line}")
    return "\n".join([*lines, ""])


def short_design_file(design: Design, folder: Path) -> str:
    """Return a design file that has only the settings that the user gave."""
    lines = [_setting_line(design, key, folder) for key in _stated(design) if key in design.given]
    return "\n".join([FORMAT_LINE, *lines, ""])


def theme_file(name: str) -> str:
    """Return a commented theme file that starts from a bundled theme."""
    from poster.design.inks import bundled_table

    table = bundled_table(name)
    lines = ["# A theme. What you leave out comes from the one that it extends.", FORMAT_LINE]
    lines.append(_line("extends", name))
    for key, note in THEME_HELP.items():
        lines += ["", f"# {note}", _line(key, table[key])]
    return "\n".join([*lines, ""])


def language_file(tag: str) -> str:
    """Return a language file with every sentence of a bundled language, and the English original as a comment."""
    words, originals = load_words(tag), english().sentences
    lines = [
        "# The words of a tic-tac-toe poster. What you leave out comes from the language that it extends.",
        "# A sentence may use the {placeholders} of the English one, in any order. One that has {count} may be a",
        f"# table of plural forms: {', '.join(PLURAL_FORMS)}. Only other is needed.",
        FORMAT_LINE,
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
