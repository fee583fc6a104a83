"""The keys: those that the code asks for, those that were released, and those of each translation."""

import ast
import re
import tomllib
from fractions import Fraction
from functools import cache

import pytest

from poster.design.language import load_words
from poster.words.language import BUNDLED, NAMES, english, flattened
from tests.support.command import ROOT
from tests.support.languages import forms, placeholders
from tests.support.pages import laid_out, words

KEYS = english().sentences
TABLES = {key.partition(".")[0] for key in KEYS}
RELEASED = ROOT / "tests" / "format-1"
HOLE = "{}"


@cache
def spelled():
    """Each string in the source that could be a key or a part of one, with a HOLE for what is filled in."""
    found = set()
    for path in (*(ROOT / "poster").rglob("*.py"), *(ROOT / "layout").rglob("*.py")):
        nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
        parts = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
        for node in set(nodes) - parts:
            if isinstance(node, ast.JoinedStr):
                found.add("".join(part.value if isinstance(part, ast.Constant) else HOLE for part in node.values))
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                found.add(node.value.lower())
    site = ROOT / "poster" / "site"
    found.update(re.findall(r"\$\{(site\.[\w.-]+)\}", (site / "page.html").read_text("utf-8")))
    for path in (site / "scripts").glob("*.js"):
        script = re.sub(r"\$\{\w+\}", HOLE, path.read_text("utf-8"))
        strings = re.findall(r"[\"`]([\w.{}-]+)[\"`]", script)
        calls = re.findall(r"\bsay\(([^,)]*)", script)
        found.update(each for each in strings if "." not in each)
        found.update(
            f"site.{each}" for each in strings if any(re.search(f'["`]{re.escape(each)}["`]', call) for call in calls)
        )
    return {each for each in found if re.fullmatch(r"[a-z0-9.{}-]+", each) and re.search("[a-z]", each)}


def pattern(template):
    return "(.+)".join(map(re.escape, template.split(HOLE)))


def is_spelled(name):
    if name in spelled() or name.isdigit():
        return True
    matches = (re.fullmatch(pattern(each), name) for each in spelled() if HOLE in each)
    return any(match and all(map(is_spelled, match.groups())) for match in matches)


def test_every_key_is_used():
    assert not is_spelled("check.gone.claim")
    assert [key for key in KEYS if not is_spelled(key)] == []


def test_every_key_that_is_used_exists():
    asked = [each for each in spelled() if "." in each and each.partition(".")[0] in TABLES]
    asked = [each for each in asked if not each.endswith((".md", ".toml"))]
    known = {".".join(key.split(".")[:end]) + dot for key in KEYS for end in range(1, 5) for dot in ("", ".")}
    assert len(asked) > 100
    assert [each for each in asked if not any(re.fullmatch(pattern(each), key) for key in known)] == []


def test_the_released_keys_and_placeholders_stay():
    for line in (RELEASED / "language-keys.txt").read_text("utf-8").splitlines():
        key, *names = line.split()
        assert key in KEYS
        counted = {"count"} if isinstance(KEYS[key], dict) else set()  # any sentence with plural forms takes it
        assert placeholders(KEYS[key]) | counted >= set(names), key


def test_a_released_language_file_opens_whole():
    path = RELEASED / "language.toml"
    stored, read = dict(flattened(tomllib.loads(path.read_text("utf-8")))), load_words(path)
    header = [stored.pop(key) for key in ("format", "extends", "tag", "direction")]
    assert header == [1, "de", read.tag, "ltr"]
    assert read.sentences == {**load_words("de").sentences, **stored}
    assert [read("count.boards", count=count) for count in (1, 765)] == ["ein Bild", "765 Bilder"]
    assert re.fullmatch(r"5['’]478 87\.5%", f"{read.number(5478)} {read.percent(Fraction(7, 8))}")
    assert "Spielt es in der Pause" in words(laid_out(language=path).page)


@pytest.mark.parametrize("tag", sorted(set(NAMES) - {"en"}))
def test_a_translation_is_complete(tag):
    text = BUNDLED[tag].read_text("utf-8")
    own = dict(flattened(tomllib.loads(text)))
    assert (own.pop("format"), own.pop("tag")) == (1, tag)
    assert set(own) == set(KEYS)
    assert "language model" in text.splitlines()[0]
    for key, sentence in own.items():
        assert placeholders(sentence) == placeholders(KEYS[key]), key
        assert all(placeholders(form) in map(placeholders, forms(KEYS[key])) for form in forms(sentence)), key
        assert not re.search("['\"]", "".join(forms(sentence))), key
        assert sentence != KEYS[key] or not re.search(r"\b[a-z]{2,} [a-z]{2,}\b", str(sentence)), key


def test_french_keeps_its_punctuation_on_the_line():
    for key, sentence in load_words("fr").sentences.items():
        assert not re.search("[^\u00a0\u202f][:;?!»%]|«[^\u00a0]", " ".join(forms(sentence))), key
