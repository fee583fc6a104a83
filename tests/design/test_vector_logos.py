"""SVG logos, against Chromium's picture of the same file."""

import re
from io import BytesIO
from pathlib import Path

import numpy
import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from poster.design.logo import load_logo
from poster.errors import BadInput
from poster.typeset.colour import fogra39, on_screen
from poster.typeset.geometry import Box
from poster.typeset.page import BLACK, PAPER_WHITE, Ink, Page, Shape, leaves
from tests.support.artwork import saved
from tests.support.command import tool
from tests.support.reading import assert_valid_pdf, difference, load_image, pdf_image

CREAM = Ink(0, 5, 20, 0, "#ffeecc")
SQUARE = '<rect width="50" height="50"/>'


def svg(body, attributes='viewBox="0 0 100 100"', before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{before}<svg {spaces} {attributes}>{body}</svg>"


def loaded(source, ground=CREAM, ink_limit=300):
    Path("logo.svg").write_bytes(source if isinstance(source, bytes) else source.encode())
    return load_logo(Path("logo.svg"), fogra39(), ground, ink_limit)


def page_with(logo, ground=CREAM):
    box = Box(10, 10, 300, round(300 / logo.aspect))
    return Page(box.right + 10, box.bottom + 10, (logo.placed(box),), ground)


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
}


@pytest.mark.parametrize("source", DRAWN.values(), ids=DRAWN)
def test_a_logo_looks_as_it_does_in_a_browser(source, open_page):
    page = page_with(loaded(source))
    ours = load_image(saved(page, "ours.png")).convert("RGB")
    Path("page.html").write_text('<body style="margin:10px;background:#fec"><img src="logo.svg" width="300">')
    theirs = load_image(BytesIO(open_page(Path("page.html"), *ours.size).screenshot())).convert("RGB")
    apart = abs(numpy.asarray(ours.reduce(3), float) - numpy.asarray(theirs.reduce(3), float))
    assert apart.mean() < 0.6
    assert apart.max() < 45

    tool("rsvg-convert", "-w", ours.width, "-h", ours.height, saved(page, "ours.svg"), "-o", "from-svg.png")
    assert difference(load_image("from-svg.png"), theirs)[1] < 45

    pdf = saved(page, "ours.pdf", standard="x1a")
    assert_valid_pdf(pdf)
    assert difference(pdf_image(pdf, 3).reduce(3), theirs)[1] < 75  # inks are not as bright as a screen
    with pikepdf.open(pdf) as document:
        operators = {str(operator) for _, operator in pikepdf.parse_content_stream(document.pages[0])}
    assert operators.isdisjoint({"rg", "RG", "g", "G", "Do", "sh"})


def bomb(levels):
    uses = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(levels))
    return svg(f'<defs><g id="g0"/>{uses}</defs><use href="#g{levels}"/>')


STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
REFUSED = {
    "live text.*Convert text to outlines": svg("<text>Acme</text>"),
    "a gradient": svg(f'<linearGradient id="g">{STOPS}</linearGradient><g fill="url(#g)">{SQUARE}</g>'),
    "a pattern": svg(f'<pattern id="p">{SQUARE}</pattern><g fill="url(#p)">{SQUARE}</g>'),
    "a filter, a mask": svg(f'<g filter="url(#f)">{SQUARE}</g><g style="mask:url(#m)">{SQUARE}</g>'),
    "a blend mode": svg(f'<g style="mix-blend-mode:multiply">{SQUARE}</g>'),
    "dashes, markers.*strokes to outlines": svg(
        '<path d="M0 0h9" stroke="red" stroke-dasharray="2" marker-end="url(#m)"/>'
    ),
    "a miter limit": svg('<path d="M0 0h9v9" stroke="red" stroke-miterlimit="1"/>'),
    "opacity where strokes": svg('<g stroke="red"><path d="M0 0l9 9"/><path d="M0 9l9-9" opacity=".5"/></g>'),
    "even-odd clip": svg(
        '<clipPath id="c"><path clip-rule="evenodd" d="M0 0h9v9H0zM2 2h3v3H2z"/></clipPath>'
        f'<g clip-path="url(#c)">{SQUARE}</g>'
    ),
    "an embedded picture": svg('<image href="data:image/png;base64,AAAA"/>'),
    "embedded HTML": svg("<foreignObject><p>Acme</p></foreignObject>"),
    "animation": svg('<rect width="5" height="5"><animate attributeName="x"/></rect>'),
    "the CSS rule 'rect:first-child'": svg(f"<style>rect:first-child{{fill:red}}</style>{SQUARE}"),
    "a script": svg(f"<script>alert(1)</script>{SQUARE}"),
    "another file": svg('<image href="other.svg"/>'),
    "to another file": svg('<use href="other.svg#a"/>'),
    "reference to another": svg(f'<style>@import "other.css";</style>{SQUARE}'),
    "a reference to": svg(SQUARE, before='<?xml-stylesheet href="other.css"?>'),
    "entity 'a'": svg("&a;", before='<!DOCTYPE svg [<!ENTITY a SYSTEM "other.svg">]>'),
    "entity 'b'": svg("&b;", before='<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>'),
    "entity 'c'": svg("&c;" * 9000, before=f'<!DOCTYPE svg [<!ENTITY c "{"a" * 9000}">]>'),
    "counting each use": bomb(9),
    "nothing may use itself": svg('<g id="a"><use href="#a"/></g>'),
    "100 levels": svg("<g>" * 5000 + "</g>" * 5000),
    "20,000 elements": svg(SQUARE * 20_000),
    "200,000 numbers": svg(f'<path d="M0 0{"l1 1" * 100_000}"/>'),
    "see-through overlaps": svg('<rect width="9" height="9" opacity=".5"/>' * 40),
    "20 clips": svg(f'<clipPath id="c">{SQUARE}</clipPath>' + '<g clip-path="url(#c)">' * 21 + SQUARE + "</g>" * 21),
    "characters of attributes": svg(f'<g id="a" class="{"a" * 99_999}"/>' + '<use href="#a"/>' * 200),
    "steps of CSS": svg(f"<style>{'g * *{fill:red}' * 900}</style>{SQUARE * 900}"),
    "not a whole SVG": svg(SQUARE)[:-9],
    "not an SVG\\.": "<html><body/></html>",
    "not an SVG, PNG or JPEG": "%PDF-1.4",
    "draws nothing": svg('<rect x="500" width="5" height="5"/>'),
    "cannot be read \\('var": svg(f'<g fill="var(--brand)">{SQUARE}</g>'),
    "far beyond": svg('<path d="M0 0h1e30v9z"/>'),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_what_cannot_be_drawn_is_named(reason):
    Path("other.svg").write_text(svg('<rect id="a" width="9" height="9"/>'))
    with pytest.raises(BadInput, match=f"^logo.svg: .*{reason}") as refusal:
        loaded(REFUSED[reason])
    assert len(str(refusal.value)) < 300


def test_only_shapes_reach_the_output():
    source = svg(
        '<title>secret</title><a href="secret.html"><rect id="secret" onload="secret()" width="9" height="9"/></a>'
    )
    assert "secret" not in saved(page_with(loaded(source)), "out.svg").read_text()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_byte_order_mark_is_read(encoding):
    assert loaded(svg(SQUARE, 'viewBox="0 0 100 50"').encode(encoding)).aspect == 2


def test_artwork_with_no_page_is_its_own_size():
    assert loaded(svg('<rect x="500" width="60" height="20"/>', "")).aspect == 3


def ink_of(colour, **options):
    (shape,) = leaves([loaded(svg(f'<g fill="{colour}">{SQUARE}</g>'), **options).placed(Box(0, 0, 9, 9))])
    return shape.fill


def test_colours_become_inks():
    assert {ink_of(black).cmyk for black in ("black", "#231f20", "#1d1d1b")} == {BLACK.cmyk}
    assert ink_of("grey").cmyk[:3] == (0, 0, 0)
    assert ink_of("white").cmyk == PAPER_WHITE.cmyk
    assert ink_of("#fffff8").y > 0
    printed = on_screen(ink_of("#c84632")._replace(screen=None))
    assert list(bytes.fromhex(printed[1:])) == pytest.approx([0xC8, 0x46, 0x32], abs=6)
    assert sum(ink_of("#100028", ink_limit=220).cmyk) <= 220 < sum(ink_of("#100028").cmyk) <= 300


def test_a_logo_keeps_its_shape_in_any_box_and_its_lines_their_true_width():
    logo = loaded(svg('<path d="M0 25h100" stroke="red" stroke-width="2"/>', 'viewBox="0 0 100 50"'))
    item = logo.placed(Box(10, 10, 400, 100))
    assert item.bounds == pytest.approx(Box(110, 10, 200, 100))
    assert [shape.width for shape in leaves([item]) if shape.stroke] == [4]
    assert logo.warnings(Box(0, 0, 5000, 5000)) == []


def test_a_logo_that_would_not_show_gets_a_warning():
    (warning,) = loaded(svg(SQUARE), ground=BLACK).warnings(Box(0, 0, 9, 9))
    assert "hardly show" in warning


def test_a_logo_is_read_again_only_when_it_changes():
    assert len({loaded(svg(SQUARE)), loaded(svg(SQUARE)), loaded(svg(SQUARE * 2))}) == 2


@settings(max_examples=100)
@given(st.sampled_from(sorted(DRAWN)), st.randoms(use_true_random=True))
def test_a_damaged_logo_is_drawn_or_refused(name, random):
    pieces = re.split(r"(-?[\d.]+|(?<==\")[^\"]*)", DRAWN[name])
    for _ in range(2):
        pieces[random.randrange(1, len(pieces), 2)] = random.choice(
            ["", "0", "-1", "1e999", "1e-300", "1e200", "x", "50%", "none", "url(#two)", "#u", "M", "M1 1a", "z", "("]
        )
    try:
        logo = loaded("".join(pieces))
    except BadInput:
        return
    shapes = leaves([logo.placed(Box(0, 0, 100, 100))])
    assert all(isinstance(shape, Shape) and numpy.isfinite(shape.bounds).all() for shape in shapes)
