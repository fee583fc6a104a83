import ast
import pickle
import re
from pathlib import Path

import pytest

import poster
from poster.design.figure import OPTIONS
from poster.design.settings import KEYS
from poster.design.spelling import Spelling
from poster.errors import BadInput, Message, blaming, flag, joined
from tests.support.command import ROOT


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("`--colour-by`: 'x' is not a choice.", "color_by: 'x' is not a choice."),
        ("Leave `--from` out, or give `--no-labels`.", "Leave `from_` out, or give `labels=False`."),
        ("Give `--dpi 163` or less, or `--tile A4`.", 'Give `dpi=163` or less, or `tile="A4"`.'),
        ("Give `--children list` or `--type-scale 1.2`.", 'Give `children="list"` or `type_scale=1.2`.'),
        ("Choose a larger `--paper`, or `--margin 5mm`.", 'Choose a larger `paper`, or `margin = "5mm"`.'),
        ("p.pdf does not match `--format svg`.", 'p.pdf does not match `format="svg"`.'),
    ],
)
def test_messages_in_the_callers_spelling(template, expected):
    Path("mine.toml").write_text('margin = "1mm"\ndpi = 1')
    spelling, message = Spelling("mine.toml", {"color_by": "x", "dpi": 2}, python=True), Message(template)
    assert message == template.replace("`", "")
    assert spelling(message) == spelling(pickle.loads(pickle.dumps(message))) == expected
    with pytest.raises(BadInput) as caught, spelling.errors():
        raise BadInput(message)
    assert str(caught.value) == expected


def test_nested_messages_keep_their_settings_and_values_stay_as_they_are():
    own = "my --paper `--dpi` {x}"
    with pytest.raises(BadInput) as caught, blaming(own), blaming(flag("from")):
        raise BadInput(Message("{own}; give {flags}.", own=own, flags=joined(" or ", [flag("hints", False), own])))
    assert caught.value.setting == "from"
    assert Spelling(None, {}, python=True)(str(caught.value)) == f"{own}: from_: {own}; give `hints=False` or {own}."


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"paper": "A99"}, "paper"),
        ({"text_colour": "nocolour"}, "text-colour"),
        ({"margin": "1m"}, "margin"),
        ({"game": "5 5"}, "game"),
    ],
)
def test_an_error_carries_its_setting(settings, key):
    with pytest.raises(BadInput) as caught:
        poster.draw(**settings)
    assert caught.value.setting == key
    assert str(caught.value).count("--") == str(settings).count("--")


def strings_outside_the_command_line():
    """Each literal, with whether it is part of an f-string. Docstrings are left out."""
    for folder in ("poster", "layout", "fonts"):
        for path in (ROOT / folder).rglob("*.py"):
            nodes = [] if "cli" in path.relative_to(ROOT).parts else ast.walk(ast.parse(path.read_text("utf-8")))
            for parent in (node for node in nodes if not isinstance(node, ast.Expr)):
                for node in ast.iter_child_nodes(parent):
                    if isinstance(node, ast.Constant) and isinstance(node.value, str):
                        yield path.name, node.value, isinstance(parent, ast.JoinedStr)


def test_every_setting_in_a_message_is_marked_and_exists():
    options = {*KEYS, *OPTIONS, "format", "output", "vary"}
    faults = [
        (name, text)
        for name, text, is_formatted in strings_outside_the_command_line()
        for mark, key in re.findall(r"(`?)(?<![\w(-])--([a-z][a-z-]*)", text)
        if (is_formatted or key not in options if mark else key in options)
    ]
    assert faults == []
