import os
import tomllib
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from poster import BadInput
from poster.design.language import load_words
from poster.design.toml_writer import toml
from poster.words.language import BUNDLED, english
from tests.support.command import QUICK, run_after, run_here, tool

COUNTED, PLAIN = "report.all-passed", "joints.list"


def read(text):
    Path("mine.toml").write_bytes(text.encode())
    return load_words(Path("mine.toml"))


@pytest.mark.parametrize("tag", BUNDLED)
def test_a_copy_says_the_same(tag):
    assert "--language language.toml" in run_here("init", "--copy-language", tag.upper()).stderr
    assert vars(load_words(Path("language.toml"))) == vars(load_words(tag))
    Path("alone.toml").write_text(Path("language.toml").read_text().replace(f'extends = "{tag}"', ""))
    assert vars(load_words(Path("alone.toml"))) == vars(load_words(tag))
    assert tomllib.loads(Path("language.toml").read_text())["format"] == 1


def test_a_file_holds_only_what_it_changes():
    words = read('\ufeffFormat = 1\r\n[Report]\r\nall_passed = "Tout est ve\u0301rifie\u0301 ({count})"\r\n')
    assert words(COUNTED, count=1000) == "Tout est vérifié (1,000)"
    assert words.sentences | {COUNTED: english().sentences[COUNTED]} == english().sentences
    assert (words.tag, words.right_to_left) == ("en", False)


def test_spaces_at_the_ends_are_kept():
    assert read(f'{PLAIN} = " ; "').listed("a", "b") == "a ; b"


@pytest.mark.parametrize(
    ("header", "right_to_left"),
    [
        ('tag = "he"', True),
        ('tag = "AR_EG"', True),
        ('tag = "he"\ndirection = "ltr"', False),
        ('tag = "tlh"', False),
        ('direction = "RTL"', True),
    ],
)
def test_direction(header, right_to_left):
    assert read(header).right_to_left == right_to_left


def test_plurals_follow_the_tag():
    words = read(f'tag = "pl"\n{COUNTED} = {{ one = "a", few = "b {{count}}", other = "c" }}')
    assert [words(COUNTED, count=count) for count in (1, 22, 25)] == ["a", "b 22", "c"]


@pytest.mark.parametrize(
    ("tag", "expected"),
    [
        ("en", ["986,410", "7.16", "87.5%", "100%"]),
        ("de", ["986.410", "7,16", "87,5\xa0%", "100\xa0%"]),
        ("pt-PT-x-mine", ["986\xa0410", "7,16", "87,5%", "100%"]),
        ("fr", ["986\u202f410", "7,16", "87,5\xa0%", "100\xa0%"]),
        ("hi", ["9,86,410", "7.16", "87.5%", "100%"]),
        ("tr", ["986.410", "7,16", "%87,5", "%100"]),
        ("tlh", ["986,410", "7.16", "87.5%", "100%"]),
    ],
)
def test_numbers_follow_the_tag(tag, expected):
    words = read(f'tag = "{tag}"')
    shares = map(words.percent, (Fraction(7, 8), Fraction(1)))
    assert [words.number(986_410), words.number(5478 / 765, 2), *shares] == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('report.all-pased = "x"', f"Did you mean {COUNTED}?"),
        ('[reprot]\nall-passed = "x"', f"Did you mean {COUNTED}?"),
        ('[report]\ntag = "de"', "top of the file"),
        (f'{COUNTED} = "{{cuont}}"', "Did you mean {count}?"),
        (f'{COUNTED} = "{{count.__class__}}"', "not one of its placeholders"),
        (f'{PLAIN} = "{{count}}"', "no placeholders"),
        (f'{COUNTED}.one = "x"', 'lack "other"'),
        (f'{COUNTED}.othr = "x"', "Did you mean other?"),
        (f'{PLAIN}.other = "x"', "no plural forms"),
        (f"{PLAIN} = 3", "in quotes"),
        (f'{PLAIN} = "\\u001b"', "U+001B"),
        (f'{PLAIN} = "{"w" * 501}"', "limit is 500"),
        (f'"{PLAIN}" = "a"\n{PLAIN} = "b"', "set twice"),
        ('extends = "other.toml"', "not a bundled language"),
        ('tag = "Dutch language"', "BCP 47"),
        ('direction = "up"', "ltr, rtl"),
        ("format = 2", "format 1"),
    ],
)
def test_mistakes(text, expected):
    with pytest.raises(BadInput, match=r"^mine\.toml: ") as caught:
        read(text)
    assert expected in str(caught.value)
    assert len(str(caught.value)) < 300


def test_the_limit_on_size():
    assert vars(read("#".ljust(1_000_000))) == vars(english())
    os.truncate("mine.toml", 1_000_001)
    with pytest.raises(BadInput, match="limit of 1 MB"):
        load_words(Path("mine.toml"))


def test_a_sentence_may_be_typed_on_several_lines():
    assert read(f'{COUNTED} = """\r\nAll {{count}}  \r\n  went\twell\r\n"""')(COUNTED, count=7) == "All 7 went well"


@given(st.lists(st.sampled_from(["{", "}", "{count}", "count", "%s", "\\1", "$", " "]), max_size=8).map("".join))
def test_text_is_filled_in_and_never_evaluated(text):
    try:
        words = read(f"{COUNTED} = {toml(text)}")
    except BadInput as error:
        assert "placeholders" in str(error)
    else:
        assert words(COUNTED, count=7) == text.replace("{count}", "7")


def test_a_file_rewords_the_print_and_only_another_tag_loads_babel():
    spy = "import atexit, sys\natexit.register(lambda: print('babel' in sys.modules))"
    for tag, number in (("en", "5,478"), ("de", "5.478")):
        Path("mine.toml").write_text(f'tag = "{tag}"\n{COUNTED} = "Alles gut"')
        done = run_after(spy, "render", *QUICK, "--appendix", "page", "--language", "mine.toml", "-o", "p.pdf")
        assert done.stdout.strip() == str(tag == "de")
        assert all(part in tool("pdftotext", "p.pdf", "-") for part in ("Alles gut", number))


def test_soft_hyphens_are_kept():
    assert read('tag = "de"\nplay.heading = "Zufalls\\u00adspieler"')("play.heading") == "Zufalls\u00adspieler"
