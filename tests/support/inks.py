"""Colours, small pages and their plates."""

import struct
from functools import cache
from pathlib import Path

import numpy
from colorspacious import cspace_convert
from PIL import Image as Pixels

from poster.export import formats
from poster.export.common import ExportOptions
from poster.typeset.colour import fogra39, rgb
from poster.typeset.colour_names import parse_colour
from poster.typeset.geometry import Box, rectangle
from poster.typeset.page import BLACK, Document, Image, Shape
from tests.support.command import tool
from tests.support.reading import load_image


@cache
def _luminance(*channels):
    return cspace_convert(channels, "sRGB255", "XYZ1")[1]


def contrast(*inks):
    darker, lighter = sorted(_luminance(*rgb(ink)) for ink in inks)
    return (lighter + 0.05) / (darker + 0.05)


def colour(text, limit=300):
    return parse_colour(text, fogra39()._replace(ink_limit=limit))


def newsprint():
    """FOGRA39, with its separations scaled from 320% to 240%."""
    data = bytearray(fogra39().data)
    (start,) = struct.unpack_from(">I", data, data.index(b"B2A1") + 4)
    side, (entries, _) = data[start + 10], struct.unpack_from(">HH", data, start + 48)
    table = numpy.frombuffer(data, ">u2", 4 * side**3, start + 52 + 2 * 3 * entries)
    table[:] = table * 0.75
    return bytes(data)


def exported(kind, *pages, standard="x1a", **about):
    return formats.export(kind, Document(pages, "Title", **about), ExportOptions(fogra39(), standard, False, 72))


def block(*box, ink=BLACK):
    return Shape(rectangle(Box(*box)), fill=ink)


def quarters(box):
    """Black at the top left, white at the top right, and clear below."""
    screen, inked = Pixels.new("RGBA", (30, 30)), Pixels.new("CMYK", (30, 30))
    screen.paste("white", (0, 0, 30, 15))
    screen.paste("black", (0, 0, 15, 15))
    inked.paste((0, 0, 0, 255), (0, 0, 15, 15))
    return Image(box, screen, inked)


def separated(path, dpi=72):
    """Per cent of ink, by the name of each plate that is marked."""
    strict = "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING"
    said = tool("gs", "-q", *strict, "-sDEVICE=tiffsep", f"-r{dpi}", "-dLastPage=1", "-o", "s.tif", path)
    assert said == ""
    inks = {file.stem[2:-1]: (255 - numpy.asarray(load_image(file))) / 2.55 for file in Path().glob("s(*).tif")}
    return {name: ink for name, ink in inks.items() if ink.any()}
