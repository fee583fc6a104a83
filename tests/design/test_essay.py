import io
from contextlib import suppress
from pathlib import Path

import numpy
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st

import poster
from poster import BadInput
from poster.design.essay import parse_essay, read_essay
from poster.design.passages import Passage, plain_essay
from poster.design.settings import load_design
from poster.design.typefaces import load_fonts
from poster.fonts import library
from poster.typeset.page import BLACK
from poster.typeset.rich import Emphasis, Phrase, RichStyle
from tests.support.command import LATE
from tests.support.reading import difference, load_image, pdf_image
from tests.support.specimen import HEIGHT, WIDTH, save


def read(data):
    Path("essay.md").write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_essay(Path("essay.md"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_headings_and_emphasis(encoding, newline):
    assert read("## Wé\n\nA *b*\n**c _d_**  \ne\n".replace("\n", newline).encode(encoding)) == (
        Passage("heading", (Phrase("Wé"),), 2),
        Passage(
            "paragraph",
            (
                Phrase("A "),
                Phrase("b", Emphasis(italic=True)),
                Phrase(" "),
                Phrase("c ", Emphasis(bold=True)),
                Phrase("d", Emphasis(bold=True, italic=True)),
                Phrase("\ne"),
            ),
        ),
    )


def test_lists_nest_and_count():
    blocks = read("3. a\n   - b\n     1. c\n\n   more\n7. d\n\nend")
    assert [(block.kind, block.text, *block[2:]) for block in blocks] == [
        ("item", "a", 1, 3, False),
        ("item", "b", 2, None, False),
        ("item", "c", 3, 1, False),
        ("item", "more", 1, None, True),
        ("item", "d", 1, 7, False),
        ("paragraph", "end", 0, None, False),
    ]


@pytest.mark.parametrize(
    ("markdown", "words"),
    [
        ("[go](javascript:alert(1)) <https://example.org>", ["go https://example.org"]),
        ("![a *cat*](cat.png) sat", ["a cat sat"]),
        (f"![cat](data:image/png;base64,{'A' * 500_000})", ["cat"]),
        ("a `<b>*c*` &amp; d", ["a <b>*c* & d"]),
        ("```py\nx = 1\n\ty\n```", ["x = 1\ny"]),
        ("> quoted\n> on\n\n---\n\n\u200b", ["quoted on"]),
        ("| a | b |\n|---|---|\n| 1 | 2 |", ["a · b", "1 · 2"]),
        ("a<br>b <span onclick='x'>c</span> <name> <!-- d --><script>e</script>", ["a\nb c <name>"]),
        ("<div>\n<p>a &lt;\nb</p><p>c</p><style>d</style>\n</div>", ["a < b", "c"]),
        ("---\ntitle: a\ntags:\n  - b\n---\nc", ["c"]),
        ("三目\n並べ", ["三目並べ"]),
        ("", []),
    ],
    ids=range(12),
)
def test_all_else_gives_its_words(markdown, words):
    assert [block.text for block in read(markdown)] == words


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"a" * 10_001, "10,000 characters"),
        (b"*a " * 333_333, "10,000 characters"),
        (b"a" * 1_000_001, "1 MB"),
        (b"caf\xe9", "UTF-8"),
        (b"PK\0\0", "not text"),
        (b"{\\rtf1\\ansi Solved.}", "an RTF file"),
        (b"PK\3\4\xff", "a Word"),
        (b"a\n\n" * 5000, "5,000 paragraphs"),
        (b"a  \n" * 600, "600 paragraphs and line breaks"),
        (b"Solved.\n\n[^1]: Lost.", r"line 3: .*Put \[\^1\]"),
        (b"a|b\n-|-\n1|2|lost", "line 3: .*more cells"),
        (b">" * 30 + b" lost", "nested"),
    ],
    ids=range(12),
)
def test_refusals_name_the_file(data, cause):
    with pytest.raises(BadInput, match=rf"essay\.md: .*{cause}"):
        read(data)


def marked(markdown):
    """Each passage as text, with its marker and its emphasis spelled out."""

    def phrase(text, emphasis):
        return (
            "".join(f"{{{name}:" for name in emphasis._fields if getattr(emphasis, name)) + text + "}" * sum(emphasis)
        )

    markers = [f"({each.number or '•'}{'>' * (each.level - 1)}) " * (each.kind == "item") for each in read(markdown)]
    return [
        marker + "".join(phrase(*own) for own in each.phrases)
        for marker, each in zip(markers, read(markdown), strict=True)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "9*8*7*6*5",
        "a*b*c and 2**9 or 3**9",
        "(a+b)*(c+d)*(e+f)",
        "a<b and c>d",
        "if a<b>c or x<i>y",
        "a[i](x)",
        "[Note]: mind",
        "Solved.[^1]",
        "1952.",
        "12.",
    ],
)
def test_what_only_looks_like_markup_is_set_as_typed(text):
    assert marked(text) == [text]


@pytest.mark.parametrize(
    ("markdown", "expected"),
    [
        ("It is ~~not~~ <del>yet</del> solved", ["It is {struck:not} {struck:yet} solved"]),
        ("3<sup>9</sup> D<sub>4</sub>", ["3{raised:9} D{lowered:4}"]),
        ("<p>3<sup>9</sup> <s>a</s> a<b and c>d</p>", ["3{raised:9} {struck:a} a<b and c>d"]),
        ("<del>\n\na\n\nb\n\n</del>\n\nc", ["{struck:a}", "{struck:b}", "c"]),
        ("a<b and c>d <b>e</b>", ["a<b and c>d {bold:e}"]),
        ("*9*8 is* **T**ic 三**目**並", ["{italic:9*8 is} {bold:T}ic 三{bold:目}並"]),
        ("1952. OXO.\n\n1961. MENACE.\n\n1961. More.", ["1952. OXO.", "1961. MENACE.", "1961. More."]),
        ("1. a\n1. b\n1. c\n9. d", ["(1) a", "(2) b", "(3) c", "(9) d"]),
        (
            "[^b]: Two.\n\nSolved.[^1][^b]\n\n[^1]: By *hand*.",
            ["Solved.{raised:1,2}", "{raised:1} By {italic:hand}.", "{raised:2} Two."],
        ),
        ("\uf0b7\ta\no\tb\n\t•\tc\nd", ["(•) a", "(•>) b", "(•) c", "d"]),
        ("---\n# draft\n\nlast modified: today\n\ntags: [a]\n---\nc", ["c"]),
        ('\n+++\ntitle = "a"\n\n[extra]\nb = 1\n+++\nc', ["c"]),
        ("---\n\nA motto.\n\n---\nc", ["A motto.", "c"]),
    ],
    ids=range(13),
)
def test_meaning_is_kept(markdown, expected):
    assert marked(markdown) == expected


def test_a_plain_essay_has_paragraphs_and_pasted_lists():
    assert plain_essay("a\nb\n\uf0b7 c\n• d\n\ne") == parse_essay("a b\n\n- c\n- d\n\ne")
    with pytest.raises(BadInput, match=r"essay.*3,000 paragraphs"):
        poster.draw(essay="a\n\n" * 3000)


def test_struck_and_raised_text_is_drawn_in_every_format(open_page):
    Path("essay.md").write_text("Quite ~~unsolved~~ in 3<sup>Ж</sup> ways")
    settings = {"from_": LATE, "paper": "A4", "appendix": "none"}
    drawing = poster.draw(essay_file="essay.md", **settings)
    drawing.save("p.pdf", "p.html")
    with pypdfium2.PdfDocument("p.pdf") as pdf:
        text = pdf[0].get_textpage()
        word, raised = (text.search(each).get_next()[0] for each in ("unsolved", "Ж"))
        three, small = text.get_charbox(text.search("in 3").get_next()[0] + 3), text.get_charbox(raised)
        left, bottom, _, top = text.get_charbox(word)
        right = text.get_charbox(word + 7)[0]
        crop = left, bottom, pdf[0].get_width() - right, pdf[0].get_height() - top
        struck = numpy.array(pdf[0].render(8, crop=crop).to_pil().convert("L"))
    assert small[1] > (2 * three[1] + three[3]) / 3
    assert (struck < 128).all(axis=1).any()
    assert "<s>unsolved</s> in 3<sup>Ж</sup>" in Path("p.html").read_text()

    style = RichStyle(library.load(), 30, BLACK)
    items = style.lines(style.wrap(read_essay(Path("essay.md"))[0].phrases, 400), 12, 50, 40, 400)
    png = load_image(save(items, "png"))
    shot = open_page(save(items, "svg"), WIDTH * 4 // 3, HEIGHT * 4 // 3).screenshot()
    assert difference(png, load_image(io.BytesIO(shot)), 6)[1] < 50
    assert difference(png, pdf_image(save(items, "pdf"), 4 / 3), 6)[1] < 60


def test_markup_does_not_count_towards_the_limit():
    assert len(read(f"# **{'a' * 10_000}**")[0].text) == 10_000


def test_characters_are_checked_against_the_fonts(font_files):
    design = load_design(None, {"font": font_files["static"]})
    assert load_fonts(design, None, read("# a\n**b**"))[1] == []
    (warning,) = load_fonts(design, None, read("*a* ***b***"))[1]
    assert "static.ttf has no italic" in warning
    for markdown, cause in (("*\ue000*", "lacks U.E000"), ("a\x1bb", "U.001B")):
        with pytest.raises(BadInput, match=cause):
            load_fonts(design, None, read(markdown))


@given(st.lists(st.sampled_from([*"a*_`|>#[]()!\n\t ", "\n\n", "- ", "1. ", "<b>", "</b>", "<div>", "|-|\n"])))
def test_any_markdown_gives_tidy_blocks(parts):
    with suppress(BadInput):
        for block in parse_essay("".join(parts)):
            assert all(run.text for run in block.phrases)
            assert block.text.strip()
            assert "  " not in block.text
            assert "\t" not in block.text


@pytest.mark.parametrize("space", ["\xa0", "\u3000"])
def test_a_marker_may_be_followed_by_another_kind_of_space(space):
    assert parse_essay(f"#{space}A\n\n-{space}b\n\n1.{space}c") == parse_essay("# A\n\n- b\n\n1. c")
