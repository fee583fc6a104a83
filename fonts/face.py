"""One face of a font at one weight: its measurements (in ems), shaping, outlines and subsets."""

import re
import struct
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from itertools import pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from poster.errors import BadInput
from poster.fonts.characters import is_alphabetic, shaper_needs


def woff(font: bytes) -> bytes:
    """Pack a TrueType or OpenType font into a WOFF file."""
    count = int.from_bytes(font[4:6])
    start = 44 + 20 * count
    directory = body = b""
    for tag, checksum, offset, length in struct.iter_unpack(">4sIII", font[12 : 12 + 16 * count]):
        table = font[offset : offset + length]
        stored = min(table, zlib.compress(table), key=len)
        directory += struct.pack(">4sIIII", tag, start + len(body), len(stored), length, checksum)
        body += stored + bytes(-len(stored) % 4)
    return struct.pack(">4s4sIH2xI24x", b"wOFF", font[:4], start + len(body), count, len(font)) + directory + body


Axes = tuple[tuple[str, float], ...]
"""The axes of a variable font, such as wght, each with a value."""
Outline = tuple[tuple[Any, ...], ...]
"""Segments ("M", x, y), ("L", x, y), ("C", x1, y1, x2, y2, x, y) and ("Z",), with y running down."""
PEN_FUNCTIONS = {"M": "set_move_to_func", "L": "set_line_to_func", "C": "set_cubic_to_func", "Z": "set_close_path_func"}


class Glyph(NamedTuple):
    """One shaped glyph, with its advance and offset in ems."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str
    """The characters that it stands for; empty if an earlier glyph carries them."""


def family_name(source: Any) -> str:
    """Return the name of the family that a HarfBuzz face belongs to."""
    names = hb.OTNameIdPredefined
    return str(source.get_name(names.TYPOGRAPHIC_FAMILY) or source.get_name(names.FONT_FAMILY) or "")


def named_instances(source: Any) -> dict[str, Axes]:
    """Return the named styles of a variable font, such as Black, each with its position on the font's axes."""
    tags = [axis.tag for axis in source.axis_infos]
    return {
        source.get_name(each.subfamily_name_id) or "": tuple(zip(tags, each.design_coords, strict=True))
        for each in source.named_instances
    }


def _postscript_name(source: Any, axes: Mapping[str, float]) -> str:
    """Return the name that a PDF gives a face. A variable font's own name is only that of its default style."""
    name = source.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
    if position := tuple((axis.tag, axes.get(axis.tag, axis.default_value)) for axis in source.axis_infos):
        styles = {where: style for style, where in named_instances(source).items()}
        unnamed = "".join(f"{tag}{value:.0f}" for tag, value in position) + "Italic" * ("Italic" in name)
        name = f"{family_name(source)}-{styles.get(position, unnamed)}"
    return re.sub(r"[^A-Za-z0-9-]", "", name)


def _glyph_texts(text: str, clusters: list[int]) -> Sequence[str]:
    """Return the characters that each glyph stands for, given the offset in `text` of each glyph's cluster."""
    if clusters == list(range(len(text))):  # one each, as most have
        return text
    parts = {start: text[start:end] for start, end in pairwise([*sorted(set(clusters)), len(text)])}
    return [parts.pop(start, "") for start in clusters]


class Face:
    """One face of a font, ready to measure, shape and draw text.

    A `plain` face sets each character by itself, with a slashed zero, which suits coordinates and is quick.
    `tracking` is added to every advance; `embolden` is the width of a stroke drawn round every glyph.
    `axes` choose an instance of a variable font, and `language`, a BCP 47 tag, chooses among letterforms.
    """

    def __init__(
        self,
        source: Any,
        *,
        axes: Mapping[str, float] | None = None,
        plain: bool = False,
        tracking: float = 0,
        language: str = "en",
    ) -> None:
        self.plain, self.tracking, self.embolden, self.language = plain, tracking, 0.0, language
        self._source, self._axes = source, dict(axes or {})
        self._font = hb.Font(source)
        self._font.set_variations(self._axes)
        self._em: int = source.upem
        self._features = {"zero": True} if plain else {"liga": False} if tracking else {}
        self.name = _postscript_name(source, self._axes)
        self.typographic_family = family_name(source)
        """A drawing program finds the face by this, its weight, stretch and slant. Escape it before use in markup."""
        style = self._font.get_style_value
        self.weight: int = round(style(hb.StyleTag.WEIGHT))
        self.stretch: float = style(hb.StyleTag.WIDTH)
        """The width, as a percentage of normal."""
        self.italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
        self._shaped = lru_cache(1024)(self._buffer)  # most of what is measured is then set
        self.shape = lru_cache(4096)(self._shape)
        self.width = lru_cache(4096)(self._width)
        self.advance = lru_cache(4096)(self._advance)
        self._glyph = lru_cache(4096)(self._in_ems)
        self.web_subset = lru_cache(8)(self._web_subset)
        self.outline = lru_cache(4096)(self._outline)

    def covers(self, character: str) -> bool:
        """Return whether the face has a glyph for a character.

        A `plain` face sets each character by itself, so it answers False for scripts that need shaping.
        """
        return bool(self._font.get_nominal_glyph(ord(character))) and (not self.plain or is_alphabetic(character))

    def _buffer(self, text: str, rtl: bool) -> Any:
        """Shape a text with HarfBuzz, and return its buffer of glyphs."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.direction = "rtl" if rtl else "ltr"
        buffer.language = self.language  # not the machine's locale: the same design gives the same glyphs everywhere
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, self._features)
        return buffer

    def _shape(self, text: str, rtl: bool = False) -> tuple[Glyph, ...]:
        if not text or (self.plain and len(text) > 1):
            return tuple([glyph for character in text for glyph in self.shape(character)])
        buffer = self._shaped(text, rtl)
        infos, glyph = buffer.glyph_infos, self._glyph
        shaped = zip(infos, buffer.glyph_positions, _glyph_texts(text, [info.cluster for info in infos]), strict=True)
        return tuple([glyph(info.codepoint, at.x_advance, at.x_offset, at.y_offset, own) for info, at, own in shaped])

    def _in_ems(self, id: int, advance: int, right: int, up: int, text: str) -> Glyph:
        em = self._em
        return Glyph(id, advance / em + (self.tracking if advance else 0), right / em, -up / em, text)

    def _width(self, text: str, rtl: bool = False) -> float:
        if not text or (self.plain and len(text) > 1):
            return sum(map(self.width, text))
        advances: list[int] = [at.x_advance for at in self._shaped(text, rtl).glyph_positions if at.x_advance]
        return sum(advances) / self._em + self.tracking * len(advances)

    def _advance(self, glyph: int) -> float:
        """Return the glyph's own advance in ems, before kerning and tracking."""
        return float(self._font.get_glyph_h_advance(glyph)) / self._em

    def extents(self, glyph: int) -> tuple[float, float, float, float]:
        """Return the left, top, right and bottom of the glyph's ink, in ems."""
        left, top, width, height = (each / self._em for each in self._font.get_glyph_extents(glyph) or (0, 0, 0, 0))
        return left, -top, left + width, -top - height

    @cached_property
    def cap_height(self) -> float:
        return -self.extents(self.shape("H")[0].id)[1] if self.covers("H") else 0.7

    def _outline(self, glyph: int) -> Outline:
        segments: list[tuple[Any, ...]] = []

        def add(verb: str, *values: Any) -> None:
            points = zip(values[:-1:2], values[1::2], strict=True)  # the last value is HarfBuzz's own
            segments.append((verb, *(each for x, y in points for each in (x / self._em, -y / self._em))))

        pen = hb.DrawFuncs()  # given no function for quadratic curves, HarfBuzz makes them cubic
        for verb, name in PEN_FUNCTIONS.items():
            getattr(pen, name)(partial(add, verb))
        self._font.draw_glyph(glyph, pen)
        return tuple(segments)

    @cached_property
    def has_cff(self) -> bool:
        return "glyf" not in self._source.table_tags

    @cached_property
    def embeddable(self) -> bool:
        """Return whether a PDF may embed the face: not if it is CFF2, or if its licence flags forbid a subset."""
        rights = int.from_bytes(self._source.reference_table("OS/2").data[8:10])
        return "CFF2" not in self._source.table_tags and rights & 0xF != 0x2 and not rights & 0x300

    def _web_subset(self, characters: frozenset[str]) -> bytes:
        """Return a WOFF subset with which a browser shapes these characters just as `shape` does."""
        request = hb.SubsetInput()
        request.unicode_set.update(shaper_needs(characters))
        if self.plain:
            request.layout_feature_tag_set.clear()
            request.layout_feature_tag_set.add(int.from_bytes(b"zero"))
        else:
            for unused in (b"frac", b"numr", b"dnom"):
                request.layout_feature_tag_set.discard(int.from_bytes(unused))
        return woff(self._subset(request, hb.SubsetFlags.NO_HINTING).blob.data)

    def print_subset(self, glyphs: Iterable[int]) -> bytes:
        """Return a font program for a PDF that holds only these glyphs, under their original numbers."""
        request = hb.SubsetInput()
        request.glyph_set.update(set(glyphs))
        request.drop_table_tag_set.update({int.from_bytes(tag) for tag in (b"GSUB", b"GPOS", b"GDEF", b"MATH")})
        flags = hb.SubsetFlags
        subset = self._subset(request, flags.NO_HINTING | flags.RETAIN_GIDS | flags.CFF_IDENTITY_CHARSET)
        return bytes((subset.reference_table("CFF ") if self.has_cff else subset.blob).data)

    def _subset(self, request: Any, flags: int) -> Any:
        request.flags = flags
        if self._source.has_var_data:
            request.pin_all_axes_to_default(self._source)
            for axis, value in self._axes.items():
                request.pin_axis_location(self._source, axis, value)
        try:
            return hb.subset(self._source, request)
        except RuntimeError:
            raise BadInput(f"The font {self.name} is damaged and cannot be embedded. Use another copy.") from None
