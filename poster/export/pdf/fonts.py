"""Fonts in a PDF: subsets addressed by glyph number, so that any shaped text can be shown and searched.

Viewers put such text in order by reversing what they find on the page, and each applies that differently to
ActualText and to ligatures. They all agree on one character to a code, side by side on the baseline.
"""

import re
from functools import cache
from hashlib import sha256
from typing import Any

from poster.export.common import short
from poster.export.pdf.objects import File, Stream, array, dictionary, name, string
from poster.fonts import library
from poster.fonts.face import Face, Glyph
from poster.fonts.family import ITALIC_SLANT
from poster.typeset.page import ASCENT, DESCENT, Span, Text

ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r"})


def _utf16(text: str) -> str:
    return text.encode("utf-16-be").hex()


def _string(codes: str) -> str:
    return f"({codes})" if codes else ""


@cache
def _code(glyph: int) -> str:
    """Return a glyph's number as two bytes of a PDF string, escaped."""
    return glyph.to_bytes(2).decode("latin-1").translate(ESCAPES)


class EmbeddedFont(dict[int, str]):
    """One face in a PDF. It records which glyphs are used, so that only those are embedded.

    It is also a table for `str.translate`, from the characters of a face that needs no shaping to their codes.
    """

    def __init__(self, face: Face, resource: str) -> None:
        self.face, self.resource = face, resource
        self._meanings: dict[int, str] = {}
        self._steps: dict[Glyph, tuple[str, int, bool]] = {}
        self._shown: dict[tuple[str, bool, float], str] = {}

    def _use(self, glyph: int, text: str) -> str:
        """Record that a glyph is used for some text, and return its code."""
        if not self._meanings.get(glyph):
            self._meanings[glyph] = text
        return _code(glyph)

    def __missing__(self, character: int) -> str:
        self[character] = "".join(self._use(glyph.id, glyph.text) for glyph in self.face.shape(chr(character)))
        return self[character]

    def spells(self, text: str, rtl: bool) -> bool:
        """Return whether text copied from the PDF would come out right if it were set in this font.

        That needs each glyph to be at its usual place, and to stand for the same single character wherever it is used.
        """
        glyphs = self.face.shape(text, rtl)
        return all(
            len(glyph.text) == 1
            and not (glyph.dx or glyph.dy)
            and self._meanings.setdefault(glyph.id, glyph.text) == glyph.text
            for glyph in glyphs
        )

    def show(self, text: str, rtl: bool, size: float) -> str:
        """Return the PDF operators that draw a span of text."""
        if self.face.plain:
            return f"({text.translate(self)})Tj"
        if (text, rtl, size) not in self._shown:
            self._shown[text, rtl, size] = self._shaped(text, rtl, size)
        return self._shown[text, rtl, size]

    def _step(self, glyph: Glyph) -> tuple[str, int, bool]:
        """Return a glyph's code, the kerning after it, and whether the code reads back as its characters."""
        code = self._use(glyph.id, glyph.text)
        back = round(1000 * (self.face.advance(glyph.id) - glyph.advance + glyph.dx))
        self._steps[glyph] = code, back, bool(glyph.text) and self._meanings[glyph.id] == glyph.text
        return self._steps[glyph]

    def _shaped(self, text: str, rtl: bool, size: float) -> str:
        """Return the operators for a span that needs kerning, ligatures or placed accents."""
        # The array alternates strings with steps back, in thousandths of an em. It must hold no empty string,
        # after which some viewers lose the step.
        parts: list[str] = []
        codes, exact = "", True
        for glyph in self.face.shape(text, rtl):
            code, back, spelt = self._steps.get(glyph) or self._step(glyph)
            exact = exact and spelt
            if glyph.dx or glyph.dy:
                before, rise = _string(codes), short(-glyph.dy * size)
                parts.append(f"{before}]TJ {rise} Ts[{round(-1000 * glyph.dx)}({code}){back}]TJ 0 Ts[")
                codes = ""
            elif back:
                parts.append(f"({codes}{code}){back}")
                codes = ""
            else:
                codes += code
        shown = f"[{''.join(parts)}{_string(codes)}]TJ"
        # Where glyphs and characters do not pair off, say what the whole span reads (ISO 32000-1, 14.9.4).
        return shown if exact else f"/Span<</ActualText<feff{_utf16(text)}>>>BDC{shown} EMC"

    def embed(self, file: File) -> Any:
        """Store the subset of the font that was used, and return a reference to it."""
        return self._embed(file, {glyph: glyph for glyph in sorted(self._meanings)}, name("Identity"))

    def _embed(self, file: File, glyph_by_code: dict[int, int], numbering: Any) -> Any:
        face, glyphs = self.face, list(glyph_by_code.values()) or [0]
        program = face.print_subset(glyphs)
        tag = "".join(chr(65 + byte % 26) for byte in sha256(program).digest()[:6])
        base = name(f"{tag}+{face.name}")
        lefts, tops, rights, bottoms = zip(*map(face.extents, glyphs), strict=True)
        box = [round(1000 * edge) for edge in (min(lefts), -max(bottoms), max(rights), -min(tops))]
        if face.has_cff:
            stored = {"FontFile3": Stream(program, Subtype=name("CIDFontType0C"))}
            kind = {"Subtype": name("CIDFontType0")}
        else:
            stored = {"FontFile2": Stream(program, Length1=len(program))}
            kind = {"Subtype": name("CIDFontType2"), "CIDToGIDMap": numbering}
        descriptor = dictionary(
            Type=name("FontDescriptor"),
            FontName=base,
            Flags=4,
            FontBBox=array(*box),
            ItalicAngle=ITALIC_SLANT if face.italic else 0,
            Ascent=round(1000 * ASCENT),
            Descent=-round(1000 * DESCENT),
            CapHeight=round(1000 * face.cap_height),
            StemV=80,
            **stored,
        )
        descendant = dictionary(
            Type=name("Font"),
            BaseFont=base,
            CIDSystemInfo=dictionary(Registry=string("Adobe"), Ordering=string("Identity"), Supplement=0),
            FontDescriptor=file.add(descriptor),
            W=array(*(f"{code}[{short(1000 * face.advance(glyph))}]" for code, glyph in glyph_by_code.items())),
            **kind,
        )
        font = dictionary(
            Type=name("Font"),
            Subtype=name("Type0"),
            BaseFont=base,
            Encoding=name("Identity-H"),
            DescendantFonts=array(file.add(descendant)),
            ToUnicode=Stream(self._to_unicode().encode()),
        )
        return file.add(font)

    def _to_unicode(self) -> str:
        """Return the CMap that tells a viewer which characters each code stands for."""
        pairs = [f"<{glyph:04x}><{_utf16(text)}>" for glyph, text in sorted(self._meanings.items()) if text]
        batches = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <0000><ffff> endcodespacerange",
                *("\n".join([f"{len(batch)} beginbfchar", *batch, "endbfchar"]) for batch in batches),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        )


INVISIBLE = "3 Tr"


class Transcript(EmbeddedFont):
    """The font for invisible copies of text, which make outlined text searchable. Each character has its own code."""

    def __init__(self) -> None:
        super().__init__(library.load().body.face, "Transcript")
        self._glyph = self.face.shape("H")[0].id
        self._codes: dict[str, int] = {}

    def write(self, text: Text) -> str:
        """Return the operators that write a text invisibly, in the place where it is drawn."""
        out = [f"q BT {INVISIBLE} /{self.resource} {short(text.size, 3)} Tf {short(text.x)} {short(-text.y)} Td"]
        for line in text.lines:
            out += [self._word(span, word) for span in line for word in _words_from_the_left(span)]
            out.append(f"0 {short(-text.leading)} Td")
        return " ".join([*out, "ET Q"])

    def _word(self, span: Span, word: str) -> str:
        """Return the operators for one word, stretched to its drawn width so that a selection covers it."""
        stretch = span.face.width(word, span.rtl) / (len(word) * self.face.advance(self._glyph))
        characters = reversed(word) if span.rtl else word
        codes = "".join(self._use(self._codes.setdefault(each, len(self._codes) + 1), each) for each in characters)
        return f"{short(max(100 * stretch, 1))} Tz({codes})Tj"

    def embed(self, file: File) -> Any:
        numbering = Stream(bytes(2) + self._glyph.to_bytes(2) * len(self._codes))
        return self._embed(file, dict.fromkeys(self._codes.values(), self._glyph), numbering)


def _words_from_the_left(span: Span) -> list[str]:
    words = re.findall(" +|[^ ]+", span.text)
    return words[::-1] if span.rtl else words
