"""SVG logos, against Chromium's picture of the same file."""

import gzip
import re
import signal
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy
import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import poster
from poster.errors import BadInput
from poster.logo import process
from poster.logo.markup import parse_page
from poster.logo.placing import load_logo
from poster.logo.svg import read, trace
from poster.typeset.colour import fogra39, on_screen
from poster.typeset.geometry import Box
from poster.typeset.page import BLACK, PAPER_WHITE, Ink, Page, leaves
from poster.typeset.units import INCH
from tests.support.artwork import saved, svg
from tests.support.command import tool
from tests.support.reading import assert_valid_pdf, difference, load_image, pdf_image

CREAM = Ink(0, 5, 20, 0, "#ffeecc")
SQUARE = '<rect width="50" height="50"/>'
GRADIENT = '<linearGradient id="g"><stop stop-color="#c33"/><stop offset="1" stop-color="#36c"/></linearGradient>'
SHADED = svg(f'{GRADIENT}<circle cx="50" cy="50" r="45" fill="url(#g)"/>')


def loaded(source, ground=CREAM, ink_limit=300):
    Path("logo.svg").write_bytes(source if isinstance(source, bytes) else source.encode())
    return load_logo(Path("logo.svg"), fogra39()._replace(ink_limit=ink_limit), ground)


def page_with(logo, ground=CREAM):
    box = Box(3, 3, 72, round(72 / logo.aspect))
    return Page(box.right + 3, box.bottom + 3, (logo.placed(box),), ground)


def embedded(label, data):
    return f"data:{label};base64,{b64encode(data).decode()}"


def png(colour):
    file = BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, "PNG")
    return file.getvalue()


DRAWN = {
    "Illustrator": """<?xml version="1.0" encoding="iso-8859-1"?>
        <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
          <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"> <!ENTITY ns_svg "http://www.w3.org/2000/svg">
          <!ENTITY st9 "fill:#0A7CC1;"> ]>
        <svg version="1.1" xmlns:i="&ns_ai;" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px"
          viewBox="0 0 200 100" style="enable-background:new 0 0 200 100;" xml:space="preserve">
        <style type="text/css"> .st0{fill:#E63312;} .st1,.st2{fill:none;stroke:#231F20;stroke-width:6;}
          .st2{stroke:#2A7;stroke-miterlimit:10} .st3{clip-path:url(#SVGID_2_);} .st4{display:none}</style>
        <switch><foreignObject requiredExtensions="&ns_ai;" x="0" y="0" width="1" height="1">
          <i:pgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject>
          <g i:extraneous="self"><path class="st0" d="M10,10h40c20,0,20,30,0,30s-20,30,0,30H10z"/>
          <circle class="st1" cx="100" cy="30" r="20"/><polygon class="st2" points="80,90 100,60 120,90 "/>
          <g><defs><rect id="SVGID_1_" x="140" y="20" width="50" height="40"/></defs>
          <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
          <circle class="st3" style="&st9;" cx="150" cy="55" r="30"/></g><text class="st4">draft</text></g>
          <rect width="200" height="100"/></switch>
        <i:pgf id="adobe_illustrator_pgf"><![CDATA[eJzs]]></i:pgf></svg>""",
    "Inkscape": svg(
        """<sodipodi:namedview pagecolor="#ffffff"/><metadata><inkscape:title>Logo</inkscape:title></metadata>
        <defs><linearGradient id="a" inkscape:swatch="solid"><stop style="stop-color:#c04;stop-opacity:1"/>
        </linearGradient><linearGradient id="b" xlink:href="#a"/><filter id="unused"/></defs>
        <g inkscape:groupmode="layer" transform="translate(-20,-100)">
        <path style="fill:url(#b);fill-opacity:1;stroke:#036;stroke-width:5;stroke-dasharray:none;marker:none;
          paint-order:markers stroke fill;stroke-linejoin:round;vector-effect:none;mix-blend-mode:normal"
          d="m 30,110 h 25 a 12,8 30 1 1 0,20 q -10,15 -15,0 t -10,0 z"/><text x="3" y="4"><tspan/></text></g>""",
        """xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" width="60mm" height="45mm" viewBox="0 0 60 45"
        xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" """,
    ),
    "units without a viewBox": svg(
        '<rect x="5mm" y="10%" width="1in" height="30pt" rx="12"/><circle cx="75%" cy="70%" r="20%" fill="teal"/>',
        'width="2in" height="1in"',
    ),
    "a viewBox of another shape": svg(
        '<circle r="30" fill="red"/>',
        'width="200" height="100" viewBox="-20 -20 40 40" preserveAspectRatio="xMaxYMid" style="background:#9cf"',
    ),
    "symbols and uses": svg(
        """<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>
        <use href="#s" x="5" y="5" width="40" height="30" fill="navy"/>
        <g fill="orange" transform="rotate(15 50 50)"><use id="u" xlink:href="#s" x="50" width="20" height="20"/></g>
        <use href="#u" y="60" fill="green"/><use href="#missing"/>
        <svg x="5" y="55" width="30" height="30" viewBox="0 0 5 10" preserveAspectRatio="xMinYMax slice">
        <ellipse cx="2" cy="6" rx="3" ry="3"/></svg>"""
    ),
    "transforms and strokes": svg(
        """<g transform="translate(10 5) scale(2 .7)" fill="none" stroke="#333" stroke-width="5">
        <g transform="skewX(10) translate(3)"><circle cx="15" cy="30" r="12"/></g></g>
        <g stroke-width="8" stroke="purple" fill="none" transform="matrix(-1 0 0 1 100 0)">
        <polyline points="10,90 20,60 30,90" stroke-linecap="round" stroke-linejoin="bevel"/>
        <line x1="50" y1="60" x2="80" y2="60" stroke-linecap="square"/><path d="M50 75h10v10zl-8 12"/></g>"""
    ),
    "fill rules and terse paths": svg(
        """<path fill-rule="evenodd" d="M5 5h40v40H5zm10 10h20v20H15z"/><path d="M55 5h40v40H55zm10 10h20v20H65z"/>
        <path fill="#080" d="M10 75a20 20 0 1120 20l-.5-.5-1e1-5zM60 60a0 0 0 0 1 30 0v30A1 1 0 0060 90"/>"""
    ),
    "sharp corners": svg(
        """<g fill="none" stroke="#036" stroke-width="6" stroke-miterlimit="10"><path d="M5 10L60 20L5 30"/>
        <path d="M5 60C20 58 40 52 60 50L5 40"/><path d="M40 80L95 70V90z"/></g>"""
    ),
    "clips": svg(
        """<clipPath id="half"><rect width="100" height="60"/></clipPath>
        <clipPath id="two" clip-path="url(#half)" transform="translate(5)"><circle cx="25" cy="45" r="22"/>
        <path clip-rule="evenodd" d="M40 20h50v60H40zM60 30v20h20V30z"/></clipPath>
        <g clip-path="url('#two')" transform="rotate(5)"><rect width="100" height="40" fill="red"/>
        <rect y="40" width="100" height="50" fill="blue"/></g>"""
    ),
    "the cascade": svg(
        """<style><![CDATA[ /* a {comment} */ @font-face{font-family:x} #one{fill:red} rect.a{fill:blue} .a{fill:lime}
        g > .b{fill:hsl(30deg 100% 50%)} svg g .c{fill:teal !important} rect:hover{fill:pink} :root{color:#808}
        @media (prefers-color-scheme: dark){*{fill:white}} ]]></style>
        <rect id="one" class="a" width="30" height="30"/><rect class="z a" fill="red" x="35" width="30" height="30"/>
        <rect class="b" x="70" width="30" height="30" fill="currentColor"/>
        <g fill="rgb(50%, 20%, 0%)"><rect class="b" y="35" width="30" height="30"/>
        <a><rect class="b" x="35" y="35" width="30" height="30" style="fill:inherit"/>
        <rect class="c" style="fill:red" x="70" y="35" width="30" height="30"/></a></g>
        <g visibility="hidden"><rect y="70" width="30" height="30"/>
        <rect x="35" y="70" width="30" height="30" visibility="visible"/></g>
        <g display="none"><rect x="70" y="70" width="30" height="30" display="inline"/></g>"""
    ),
    "opacity": svg(
        """<rect y="40" width="100" height="15" fill="#036"/><circle cx="25" cy="35" r="20" fill="#f008"/>
        <circle cx="35" cy="55" r="20" fill="rgba(0,160,0,.5)"/>
        <g opacity=".6"><rect x="60" y="20" width="25" height="50" fill="gold"/>
        <rect x="70" y="30" width="25" height="50" fill="blue" fill-opacity="50%"/></g>
        <rect x="10" y="84" width="40" height="10" fill="red" stroke="black" stroke-width="6" stroke-opacity=".4"/>"""
    ),
    "variables and schemes": svg(
        """<style>:root{--a:#c33} rect:nth-of-type(4){fill:var(--a)} @media screen{.on{fill:teal}}</style>
        <style media="print">rect{fill:red!important}</style><script>alert(1)</script>
        <rect width="30" height="30" fill="var(--fill-0, #F24E1E)"/><rect class="on" x="35" width="30" height="30"/>
        <rect x="70" width="30" height="30" fill="pink" style="fill:light-dark(#036, #fff)"/>
        <rect y="35" width="30" height="30"/>
        <g fill="green"><rect x="35" y="35" width="30" height="30" fill="gren"/></g>
        <circle cx="85" cy="50" style="r:12px;fill:oklch(.6 .1 250)"/>
        <rect x="60" y="80" width="9" height="9" filter="url(#gone)" opacity=".5"
          style="opacity:null;transform:rotate(9)"/>
        <rect width="30" height="9" style="transform:translateY(70px) rotate(10deg)"/>""",
        'viewBox="0 0 100 100" style="transform:rotate(360deg)"',
    ),
    "Figma's frame": svg(
        """<g clip-path="url(#clip0)"><circle cx="50" cy="50" r="50" fill="#0ACF83"/></g>
        <defs><clipPath id="clip0">
        <rect width="70" height="60" fill="white" transform="translate(5)"/></clipPath></defs>""",
        'width="100" height="100" viewBox="0 0 100 100" fill="none"',
    ),
    "gradients, masks and filters": svg(
        f"""{GRADIENT}<mask id="m"><circle cx="30" cy="30" r="25" fill="white"/></mask>
        <filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
        <rect width="60" height="60" fill="url(#g)" mask="url(#m)"/><circle cx="70" cy="70" r="20" filter="url(#f)"/>
        <rect x="40" y="10" width="50" height="20" fill="gold" style="mix-blend-mode:multiply"/>"""
    ),
    "dashes, ems and pictures": svg(
        f"""<path d="M0 90h100" stroke="#c33" stroke-width="8" stroke-dasharray="12 6"/>
        <rect font-size="10" y="55" width="4em" height="2em"/>
        <image width="40" height="40" xlink:href="{embedded("img/png", png("teal"))}"/>
        <image x="50" width="40" height="40" href="{embedded("image/svg+xml", SHADED.encode())}"/>"""
    ),
    "newer colours": svg(
        """<rect width="30" height="30" fill="RebeccaPurple"/>
        <rect y="35" width="40" height="30" fill="hwb(200 10% 20%)"/>
        <rect y="70" width="30" height="30" fill="rgb(200 none 90)"/>"""
    ),
    "live text": svg(
        """<style>text{font:bold 30px Nonesuch, 'DejaVu Sans', serif}</style>
        <text x="4" y="50" text-rendering="geometricPrecision">Ac<tspan>me</tspan></text>"""
    ),
}
VECTORS = (
    "Illustrator", "Inkscape", "fill rules and terse paths", "the cascade",
    "a viewBox of another shape", "variables and schemes", "Figma's frame", "newer colours",
)  # fmt: skip


@pytest.mark.parametrize("name", DRAWN)
@pytest.mark.usefixtures("unconfined")
def test_a_logo_looks_as_it_does_in_a_browser(name, seen_in_chromium):
    logo = loaded(DRAWN[name])
    assert ("as vectors" if name in VECTORS else "as an image") in logo.remarks[0]
    page = page_with(logo)
    ours = load_image(saved(page, "ours.png", 288)).convert("RGB")
    Path("page.html").write_text('<body style="margin:12px;background:#fec"><img src="logo.svg" width="288">')
    theirs = seen_in_chromium("page.html", *ours.size).convert("RGB")
    apart = abs(numpy.asarray(ours.reduce(3), float) - numpy.asarray(theirs.reduce(3), float))
    assert apart.mean() < 1
    assert apart.max() < 45


@pytest.mark.parametrize("name", ["Illustrator", "dashes, ems and pictures"])
def test_every_format_has_the_same_logo(name):
    page = page_with(loaded(DRAWN[name]))
    ours = load_image(saved(page, "ours.png", 288)).convert("RGB")
    tool("rsvg-convert", "-w", ours.width, "-h", ours.height, saved(page, "ours.svg"), "-o", "from-svg.png")
    assert difference(load_image("from-svg.png"), ours)[1] < 45
    pdf = saved(page, "ours.pdf", standard="x1a")
    assert_valid_pdf(pdf)
    assert difference(pdf_image(pdf, 8).reduce(2), ours)[1] < 75  # inks are not as bright as a screen
    with pikepdf.open(pdf) as document:
        operators = {str(operator) for _, operator in pikepdf.parse_content_stream(document.pages[0])}
    assert operators.isdisjoint({"rg", "RG", "g", "G", "sh"})
    assert ("Do" in operators) == (name not in VECTORS)


def test_of_several_languages_the_english_parts_are_drawn():
    def square(at, languages):
        return f'<rect x="{9 * at}" width="9" height="9" fill="#00000{at}" systemLanguage="{languages}"/>'

    choice = f'<switch>{square(4, "ja")}{square(5, "en")}<circle r="90"/></switch>'
    marks = read(svg(square(1, "fr, en-US") + square(2, "de") + square(3, "enm") + choice).encode()).marks
    assert [mark.paint[0][0][2] for mark in marks] == [1, 5]


def test_a_zipped_svg_is_read():
    zipped = gzip.compress(svg(SQUARE, 'viewBox="0 0 100 50"').encode())
    assert loaded(zipped).aspect == 2
    with pytest.raises(BadInput, match="not a whole SVG"):
        read(zipped[:40])


def test_a_faint_gradient_or_a_small_one_is_not_taken_for_flat():
    faint = GRADIENT.replace("#c33", "#3060c0").replace("#36c", "#3070d0")
    assert not read(svg(f'{faint}<g fill="url(#g)">{SQUARE}</g>').encode()).marks
    assert not read(svg(f'{GRADIENT}{SQUARE}<circle cx="70" cy="70" r="1" fill="url(#g)"/>').encode()).marks


def bomb(levels):
    uses = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(levels))
    return svg(f'<defs><g id="g0">{SQUARE}</g>{uses}</defs><use href="#g{levels}"/>')


def test_copies_are_counted_before_they_are_traced():
    assert len(trace(parse_page(bomb(2).encode()))) == 100
    with pytest.raises(ValueError, match="too many elements"):
        trace(parse_page(bomb(5).encode()))


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
INNER = svg('<image href="other.svg" width="9" height="9"/>').encode()
REFUSED = {
    "'Nonesuch Sans', which is not installed": svg('<g font-family="Nonesuch Sans, serif"><text>Acme</text></g>'),
    "DejaVu Sans, lacks some of": svg('<text font-family="DejaVu Sans">Acme 三</text>'),
    "pathLength": svg('<path d="M0 0h9" stroke="red" stroke-dasharray="1" pathLength="4"/>'),
    "a transform on its outermost": svg(SQUARE, 'viewBox="0 0 100 100" transform="scale(-1 1)"'),
    "'rotate: 45deg'": svg(f"<style>rect{{rotate:45deg}}</style>{SQUARE}"),
    "'transform: translate3d": svg(f'<g style="transform:translate3d(5px,5px,0)">{SQUARE}</g>'),
    "'transform-box: fill-box'": svg(f'<g style="transform-box:fill-box">{SQUARE}</g>'),
    "'width: 2rem'": svg('<rect width="2rem" height="9"/>'),
    "'clip-path: circle": svg(f'<g style="clip-path:circle(40%)">{SQUARE}</g>'),
    "the media '.min-width": svg(f'<style media="(min-width:99px)">rect{{fill:red}}</style>{SQUARE}'),
    "the CSS rule '@supports'": svg(f"<style>@supports (fill:red){{rect{{fill:red}}}}</style>{SQUARE}"),
    "the colour 'contrast": svg(f'<g fill="contrast-color(red)">{SQUARE}</g>'),
    "embedded HTML": svg("<foreignObject><p>Acme</p></foreignObject>"),
    "animation": svg('<rect width="5" height="5"><animate attributeName="x"/></rect>'),
    "picture that is damaged": svg('<image href="data:image/png;base64,AAAA"/>'),
    "another file, 'other.svg'": svg('<image href="other.svg"/>'),
    "another file, '#a'": svg('<image xlink:href="#a"/>'),
    "another file, 'other.svg#a'": svg('<use href="other.svg#a"/>'),
    "another file, 'url": svg(f'<g fill="url(other.svg#a)">{SQUARE}</g>'),
    "to another file": svg('<filter id="f"><feImage href="other.svg"/></filter>'),
    "refers to another": svg(f'<image href="{embedded("image/svg+xml", INNER)}"/>'),
    "it refers to": svg('<image style="href:other"/>'),
    "undefined entity": svg("&a;", before='<!DOCTYPE svg [<!ENTITY a SYSTEM "other.svg">]>'),
    "amplification": svg("&e9;", before=f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>'),
    "not a whole SVG": svg(SQUARE)[:-9],
    "not an SVG": "<html><body/></html>",
    "no width": svg(SQUARE, 'viewBox="0 0 1 1e9"'),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_drawn_is_named(reason):
    Path("other.svg").write_text(svg('<rect id="a" width="9" height="9"/>'))
    with pytest.raises(BadInput, match=reason) as refusal:
        read(REFUSED[reason].encode())
    assert len(str(refusal.value)) < 300


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("%PDF-1.4", "damaged or needs a password"),
        (b"\xc5\xd0\xd3\xc6 with a preview", "EPS.*export it as SVG or PDF"),
        ("GIF89a", "not an SVG, PDF, AI, PNG"),
        (svg('<rect x="500" width="5" height="5"/>'), "wholly transparent"),
        (svg("<g>" * 5000 + "</g>" * 5000), "too intricate"),
        (bomb(9), "cannot be drawn"),
    ],
    ids=["PDF", "EPS", "GIF", "off its page", "deep", "uses of uses"],
)
def test_a_refusal_names_the_file(source, reason):
    with pytest.raises(BadInput, match=f"^logo.svg: .*({reason})"):
        loaded(source)


def test_work_on_a_logo_is_capped(monkeypatch):
    assert process.call("builtins:len", 9, "abc") == 3
    with pytest.raises(BadInput, match="too intricate"):
        process.call("mmap:mmap", 9, -1, 3 * 10**9, 2)  # private memory, which is never touched
    monkeypatch.setattr(process, "WAIT_FACTOR", 0.1)
    with pytest.raises(BadInput, match="too intricate"):
        process.call("time:sleep", 1, 30)


def test_the_logos_process_may_print_as_it_starts_and_its_status_may_be_lost(monkeypatch, tmp_path):
    Path("sitecustomize.py").write_text("print('one', flush=True); print('two')")
    monkeypatch.syspath_prepend(tmp_path)
    before = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        assert process.call("builtins:len", 9, "abc") == 3
        with pytest.raises(BadInput, match="too intricate"):
            process.call("os:abort", 9)
    finally:
        signal.signal(signal.SIGCHLD, before)


def test_a_process_that_cannot_start_says_why(monkeypatch):
    with pytest.raises(poster.PosterError, match=r"could not start.*No module named 'missing'"):
        process.call("missing:read", 9)
    monkeypatch.setattr("sys.executable", "/nowhere/python")
    with pytest.raises(poster.PosterError, match=r"could not start .*nowhere.*No such file"):
        process.call("builtins:len", 9, "abc")


@pytest.mark.parametrize("paint", ["red", "url(#g)"])
@pytest.mark.usefixtures("unconfined")
def test_only_what_is_seen_reaches_the_output(paint):
    source = svg(
        f"""{GRADIENT}<title>secret</title><script>secret()</script><style>@import "secret.css";</style>
        <a href="secret.html"><rect id="secret" onload="secret()" width="9" height="9" fill="{paint}"/></a>
        <g display="none"><image href="secret.png"/><text font-family="secret">secret</text></g>"""
    )
    Path("secret.css").write_text("rect{display:none}")
    assert "secret" not in saved(page_with(loaded(source)), "out.svg").read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.usefixtures("unconfined")
def test_a_byte_order_mark_is_read(encoding):
    assert loaded(svg(SQUARE, 'viewBox="0 0 100 50"').encode(encoding)).aspect == 2


@pytest.mark.usefixtures("unconfined")
def test_artwork_with_no_page_is_its_own_size():
    assert loaded(svg('<rect x="500" width="60" height="20"/>', "")).aspect == 3


def inks_of(*paints, **options):
    squares = "".join(f'<rect x="{9 * at}" width="9" height="9" {paint}/>' for at, paint in enumerate(paints))
    return [shape.fill for shape in leaves([loaded(svg(squares), **options).placed(Box(0, 0, 9, 9))])]


@pytest.mark.usefixtures("unconfined")
def test_colours_become_inks():
    colours = "black", "#231f20", "#1d1d1b", "grey", "white", "#fffff8", "#c84632", "#100028"
    paints = [f'fill="{colour}"' for colour in colours]
    *blacks, grey, white, ivory, red, dark = inks_of(*paints)
    assert {black.cmyk for black in blacks} == {BLACK.cmyk}
    assert grey.cmyk[:3] == (0, 0, 0)
    assert white.cmyk == PAPER_WHITE.cmyk
    assert ivory.y > 0
    assert list(bytes.fromhex(on_screen(red._replace(screen=None))[1:])) == pytest.approx([0xC8, 0x46, 0x32], abs=6)
    assert sum(inks_of(*paints, ink_limit=220)[-1].cmyk) <= 220 < sum(dark.cmyk) <= 300


@pytest.mark.usefixtures("unconfined")
def test_figmas_colour_is_the_one_that_was_typed():
    (ink,) = inks_of('style="fill:#F24E1E;fill:color(display-p3 .949 .306 .118)"')
    assert on_screen(ink) == "#f24e1e"


@pytest.mark.usefixtures("unconfined")
def test_a_logo_keeps_its_shape_in_any_box_and_its_lines_their_true_width():
    logo = loaded(svg('<path d="M0 25h100" stroke="red" stroke-width="2"/>', 'viewBox="0 0 100 50"'))
    item = logo.placed(Box(10, 10, 400, 100))
    assert item.bounds == pytest.approx(Box(110, 10, 200, 100))
    assert [shape.width for shape in leaves([item]) if shape.stroke] == [4]
    assert logo.warnings(Box(0, 0, 5000, 5000)) == []


@pytest.mark.usefixtures("unconfined")
def test_a_picture_has_600_ppi_at_its_size_or_a_warning(monkeypatch):
    logo = loaded(SHADED)
    for inches in (0.3, 2.1):
        box = Box(0, 0, inches * INCH, 500)
        assert logo.placed(box).inked.width >= 600 * inches
        assert logo.warnings(box) == []
    monkeypatch.setattr("poster.logo.placing.MOST_MEGAPIXELS", 1)
    (warning,) = logo.warnings(Box(0, 0, 4 * INCH, 500))
    assert "250 pixels an inch" in warning
    assert "--logo-size" in warning


BADGE = '<circle cx="25" cy="50" r="20" fill="{}"/><circle cx="25" cy="50" r="9" fill="{}"/>'
WORDS = '<path d="M55 40h9v20h-9zm14 0h9v20h-9zm14 0h9v20h-9z" fill="{}"/>'


@pytest.mark.parametrize(
    ("body", "ground", "lost"),
    [
        (SQUARE, BLACK, True),
        (BADGE.format("red", "white") + WORDS.format("#222"), BLACK, True),
        (BADGE.format("black", "white") + WORDS.format("black"), BLACK, True),
        (f'{SQUARE}<rect y="50" width="50" height="50" fill="red"/>', BLACK, True),
        (BADGE.format("red", "white") + WORDS.format("#222"), PAPER_WHITE, False),
        (BADGE.format("white", "red") + WORDS.format("#ffd43b"), PAPER_WHITE, False),
    ],
    ids=["all", "its words", "all but a hole", "half", "a white hole", "a backdrop, and yellow"],
)
@pytest.mark.usefixtures("unconfined")
def test_a_logo_that_is_largely_lost_on_the_ground_gets_a_warning(body, ground, lost):
    assert ["hardly show" in each for each in loaded(svg(body), ground).warnings(Box(0, 0, 9, 9))] == [True] * lost


def test_a_logo_is_drawn_again_only_when_it_changes(monkeypatch):
    box = Box(0, 0, 30, 30)
    first = loaded(SHADED)
    first.placed(box)
    monkeypatch.setattr(process, "call", None)
    assert loaded(SHADED) is first
    assert loaded(SHADED, PAPER_WHITE).placed(box.shrunk(1)).screen is first.placed(box).screen
    monkeypatch.setattr(process, "call", lambda _, __, data: read(data))
    assert loaded(svg(SQUARE, 'viewBox="0 0 100 50"')).aspect == 2


@settings(max_examples=25)
@given(st.sampled_from(VECTORS), st.randoms(use_true_random=True))
def test_a_damaged_logo_is_drawn_or_refused(name, random):
    pieces = re.split(r"(-?[\d.]+|(?<==\")[^\"]*)", DRAWN[name])
    for _ in range(2):
        pieces[random.randrange(1, len(pieces), 2)] = random.choice(
            ["", "0", "-1", "1e999", "1e-300", "1e200", "x", "50%", "none", "url(#two)", "#u", "M", "M1 1a", "z", "("]
        )
    with suppress(BadInput, ValueError):  # which `process` turns into a refusal
        _, page, _, _, marks = read("".join(pieces).encode())
        assert numpy.isfinite([*page, *(x for mark in marks for segment in mark.path for x in segment[1:])]).all()


@pytest.mark.usefixtures("unconfined")
def test_the_search_for_a_remedy_draws_no_logo(monkeypatch):
    Path("logo.svg").write_text(SHADED.replace('r="45"', 'r="44"'))
    calls, call = [], process.call
    monkeypatch.setattr(process, "call", lambda function, *rest: calls.append(function) or call(function, *rest))
    assert any("paper" in warning for warning in poster.draw(paper="A3", logo="logo.svg").warnings)
    assert [function.partition(":")[2] for function in calls] == ["read", "render"]
