"""Fonts of the kinds that designers own, made from the bundled ones."""

import string
from io import BytesIO
from pathlib import Path

from fontTools.cffLib.CFFToCFF2 import convertCFFToCFF2
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests.support.command import ROOT

NOTO = Path("/usr/share/fonts/truetype/noto")


def _build(name, source="Regular", *, cff=False, weight=400, variable=False, rights=0, family=None, width=5, **styles):
    with TTFont(ROOT / "fonts" / f"NotoSans-{source}.ttf") as original:
        outlines, best = original.getGlyphSet(), original.getBestCmap()
        cmap = {ord(each): best[ord(each)] for each in string.printable.strip() + " •–"}
        order = [".notdef", *cmap.values()]
        glyphs = {}
        for glyph in order:
            recording, pen = (
                DecomposingRecordingPen(outlines),
                T2CharStringPen(outlines[glyph].width, None) if cff else TTGlyphPen(None),
            )
            outlines[glyph].draw(recording)
            recording.replay(pen)
            glyphs[glyph] = pen.getCharString() if cff else pen.glyph()
        metrics = {glyph: original["hmtx"][glyph] for glyph in order}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(order)
    builder.setupCharacterMap(cmap)
    if cff:
        builder.setupCFF(name, {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(metrics)
    builder.setupHorizontalHeader(ascent=1000, descent=-300)
    builder.setupNameTable({"familyName": family or name, "styleName": "Regular", "psName": name, "fullName": name})
    italic = "Italic" in source
    builder.updateHead(macStyle=2 if italic else 0)
    builder.setupOS2(usWeightClass=weight, usWidthClass=width, fsType=rights, fsSelection=int(italic))
    builder.setupPost()
    if variable:  # heavier is a fifth wider, which is easy to measure
        lightest, heaviest = min(styles.values(), default=400), max(styles.values(), default=700)
        instances = [{"location": {"wght": at}, "stylename": style} for style, at in styles.items()]
        builder.setupFvar([("wght", lightest, lightest, heaviest, "Weight")], instances)
        points = {
            glyph: glyphs[glyph].getCoordinates(None)[0] if glyphs[glyph].numberOfContours else [] for glyph in order
        }
        deltas = {
            glyph: [*((x // 5, 0) for x, _ in points[glyph]), (0, 0), (metrics[glyph][0] // 5, 0), (0, 0), (0, 0)]
            for glyph in order
        }
        builder.setupGvar({glyph: [TupleVariation({"wght": (0, 1, 1)}, deltas[glyph])] for glyph in order})
    return builder.font


def _cff2(name):
    data = BytesIO()
    _build(name, cff=True).save(data)
    font = TTFont(data, recalcBBoxes=False)
    convertCFFToCFF2(font)
    return font


def make_all(folder):
    collection = TTCollection()
    collection.fonts = [_build("MadeBold", "Bold", weight=700), _build("MadeRegular")]
    fonts = {
        "static.ttf": _build("MadeStatic"),
        "cff.otf": _build("MadeCff", cff=True),
        "cff2.otf": _cff2("MadeCff2"),
        "variable.ttf": _build("MadeVariable", variable=True),
        "restricted.ttf": _build("MadeRestricted", rights=2),
        "collection.ttc": collection,
    }
    for name, font in fonts.items():
        font.save(folder / name)
    return {Path(name).stem: folder / name for name in fonts}


def make_variable_pair(folder):
    """Made Flex, as an upright and an italic file whose default weight is Thin."""
    folder.mkdir(parents=True)
    weights = {"Thin": 100, "Regular": 400, "Bold": 700, "Black": 900}
    for source, slant in (("Regular", ""), ("Italic", " Italic")):
        styles = {style + slant: weight for style, weight in weights.items()}
        font = _build(f"MadeFlex-Thin{slant[1:]}", source, weight=100, variable=True, family="Made Flex", **styles)
        font.save(folder / f"{source}.ttf")


def make_family(folder):
    """Made Sans, one face to a file, with file names that say nothing."""
    folder.mkdir(parents=True)
    styles = [("Bold", {"weight": 700}), ("Condensed", {"width": 3}), ("Italic", {}), ("Regular", {})]
    for index, (style, options) in enumerate(styles):
        _build(f"MadeSans-{style}", style, family="Made Sans", **options).save(folder / f"{index}.TTF")
    (folder / "empty.ttf").touch()
    (folder / "junk.otf").write_text("not a font")
