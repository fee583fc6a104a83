"""A user's font family: the faces of a file or of an installed family, and the choice among them."""

import re
import struct
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import uharfbuzz as hb

from poster.errors import BadInput, Message
from poster.fonts.characters import ENGLISH, Language
from poster.fonts.face import Axes, Face, family_name, named_instances

REGULAR = 400
SEMIBOLD = 650
BOLD = 700
NORMAL_WIDTH = 100
NARROWEST = 0
FAUX_BOLD = 0.045
ITALIC_SLANT = -12
REGIONS = {"JP": "ja", "KR": "ko", "SC": "zh-Hans", "TC": "zh-Hant", "HK": "zh-HK"}
"""The words by which CJK families name their forms, and the languages that use them."""


@dataclass(frozen=True, repr=False)
class Family:
    """The faces of one typeface, from which a regular, bold, italic or narrow face can be chosen."""

    origin: Hashable
    """The plain values that the family was loaded from. Families with the same origin are equal."""
    sources: Sequence[Any] = field(compare=False)
    forms: str = ""
    """The tag of the language whose letterforms were asked for by name, if any."""
    instance: Axes = ()
    """The named style of a variable font that was asked for, if any. It is used whatever weight a text wants."""

    @property
    def name(self) -> str:
        return family_name(self.sources[0])

    def face(
        self, weight: int, language: Language, *, italic: bool = False, width: int = NORMAL_WIDTH, plain: bool = False
    ) -> Face:
        """Return the family's face that is nearest to this weight, slant and width.

        With `plain`, the face sets each character by itself and has a slashed zero, which suits coordinates.
        """
        wanted: dict[str, float] = {"wght": weight, "wdth": width, "ital": 0, "slnt": 0, **dict(self.instance)}
        wanted |= {"ital": 1, "slnt": ITALIC_SLANT} if italic else {}

        def nearest_in(source: Any) -> Face:
            own = [axis for axis in source.axis_infos if axis.tag in wanted]
            axes = {axis.tag: min(max(wanted[axis.tag], axis.min_value), axis.max_value) for axis in own}
            return Face(source, axes=axes, plain=plain, language=self.forms or language.tag)

        def distance(face: Face) -> tuple[float, ...]:
            off_weight = abs(face.weight - wanted["wght"])
            return face.italic != italic, off_weight // 150, abs(face.stretch - wanted["wdth"]), off_weight

        return min(map(nearest_in, self.sources), key=distance)

    def strong_face(self, weight: int, language: Language, *, italic: bool = False, plain: bool = False) -> Face:
        """Return a face that stands out from the regular one. If the family has only one weight, it is thickened."""
        bolder = tuple((tag, max(value, weight) if tag == "wght" else value) for tag, value in self.instance)
        face = replace(self, instance=bolder).face(weight, language, italic=italic, plain=plain)
        regular = self.face(REGULAR, language, italic=italic)
        face.embolden = FAUX_BOLD if (face.name, face.weight) == (regular.name, regular.weight) else 0
        return face

    def with_styles_of(self, others: Sequence["Family"]) -> "Family":
        """Return this family with any matching bold and italic faces of `others` added. Its regular face is kept."""
        own = self.face(REGULAR, ENGLISH)

        def is_style(source: Any) -> bool:
            face = replace(self, sources=[source]).face(own.weight, ENGLISH)
            if (face.typographic_family, face.stretch) != (own.typographic_family, own.stretch):
                return False
            is_bold = face.weight >= BOLD > SEMIBOLD > own.weight and face.italic >= own.italic
            return is_bold or (face.weight == own.weight and face.italic > own.italic)

        styles = [source for other in others for source in other.sources if is_style(source)]
        styles.sort(key=lambda source: Face(source).weight)
        return replace(self, origin=(self.origin, *others), sources=[*self.sources, *styles]) if styles else self


@lru_cache(8)
def from_file(data: bytes, wanted: str = "", language: Language = ENGLISH) -> Family:
    """Load a family from the bytes of a font file, which may be a single face, a variable font or a collection."""
    if data[:4] in (b"wOFF", b"wOF2"):
        raise BadInput("it is a web font. Give the TrueType or OpenType file that it was made from")
    sources = sources_in(hb.Blob(data))
    if not sources or not _is_whole(data):
        raise BadInput("it is not a whole TrueType or OpenType font. Give a .ttf, .otf or .ttc file")
    return choose_family(data, sources, wanted, language)


def sources_in(blob: Any) -> list[Any]:
    """Return each HarfBuzz face in a font file's data."""
    return [hb.Face(blob, index) for index in range(hb.Face(blob).count)]


def choose_family(origin: Hashable, sources: Sequence[Any], wanted: str, language: Language) -> Family:
    """Make a family of the font faces whose name matches `wanted`, preferring those with the language's letterforms.

    `origin` identifies where the faces came from. Raise `BadInput` if there is a choice of faces and none matches, or
    if the font has no usable outlines.
    """
    instance = next(filter(None, (instance_named(wanted, source) for source in sources)), ())
    if instance:
        sources = [each for each in sources if instance_named(wanted, each) or Face(each).italic]
    elif len(sources) > 1:
        names = face_names(sources)
        sources = [source for source in sources if wanted.lower() in full_name(source).lower()]
        if not sources:
            template = "it has no face named {wanted!r}. Give `--font-face` one of: {names}"
            raise BadInput(Message(template, wanted=wanted, names=names), "font-face")
    sources = [source for source in sources if _region_of(source) == region(language)] or sources
    first = sources[0]
    if {"glyf", "CFF ", "CFF2"}.isdisjoint(first.table_tags) or first.has_color_paint or first.has_color_layers:
        raise BadInput("it is a colour or bitmap font. Give one with plain outlines")
    face = Face(first)
    if not any(face.outline(glyph) for glyph in range(1, min(first.glyph_count, 200))):
        raise BadInput("its glyphs are damaged. Use another copy")
    # Each of these faces holds every region's forms, so shaping it in the poster's language would undo the choice.
    forms = REGIONS.get(_region_of(first), "") if wanted and not instance else ""
    return Family((origin, wanted, language), sources, forms, instance)


def instance_named(name: str, source: Any) -> Axes:
    """Return the axes of the variable font's style with this name, such as "Black" or "Nunito Black", if it has one."""
    for style, axes in named_instances(source).items():
        if name and name_key(name) in (name_key(style), name_key(family_name(source) + style)):
            return axes
    return ()


def face_names(sources: Sequence[Any]) -> str:
    """List, for a message, the first few names that `font-face` would accept for these fonts."""
    return ", ".join([name for source in sources for name in named_instances(source) or [full_name(source)]][:12])


def name_key(name: str) -> str:
    """Return a font's name in the form in which names are compared: without case, spaces or hyphens."""
    return re.sub(r"[\s_-]", "", name).casefold()


def full_name(source: Any) -> str:
    return str(source.get_name(hb.OTNameIdPredefined.FULL_NAME) or "")


def region(language: Language) -> str:
    """Return the code, such as JP or SC, by which font names mark the Chinese, Japanese or Korean forms of a language.

    Return "" for any other language.
    """
    subtags = set(language.tag.lower().split("-"))
    if language.code != "zh":
        return {"ja": "JP", "ko": "KR"}.get(language.code, "")
    if "hans" in subtags or subtags.isdisjoint({"hant", "tw", "hk", "mo"}):
        return "SC"
    return "HK" if subtags & {"hk", "mo"} else "TC"


def _region_of(source: Any) -> str:
    """Return the regional code, such as JP or SC, in the family name of a Chinese, Japanese or Korean face, or ""."""
    return next((word for word in family_name(source).split() if word in REGIONS), "")


def _is_whole(data: bytes) -> bool:
    """Return whether every table of a font lies within its data. HarfBuzz would draw a truncated font as blanks."""
    try:
        starts = struct.unpack_from(f">{int.from_bytes(data[8:12])}I", data, 12) if data[:4] == b"ttcf" else (0,)
        return all(
            sum(struct.unpack_from(">II", data, start + 20 + 16 * table)) <= len(data)
            for start in starts
            for table in range(struct.unpack_from(">H", data, start + 4)[0])
        )
    except struct.error:
        return False
