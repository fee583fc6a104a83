"""The fonts of a design: the bundled Noto Sans, or a designer's own families backed by it."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import Path

import uharfbuzz as hb

from poster.fonts.characters import ENGLISH, Language
from poster.fonts.face import Face
from poster.fonts.family import BOLD, NARROWEST, NORMAL_WIDTH, REGULAR, SEMIBOLD, Family
from poster.fonts.font import Font

DISPLAY_TRACKING = -0.025
BRIEF_FACES: dict[str, dict[str, tuple[str, float]]] = {
    "sans": {"display": ("InterDisplay-Bold", -0.018), "heading": ("Inter-Bold", 0), "body": ("Inter-Medium", 0)},
    "serif": {
        "display": ("EBGaramond-Medium", 0),
        "heading": ("EBGaramond-SemiBold", 0),
        "body": ("EBGaramond-Medium", 0),
        "italic": ("EBGaramond-MediumItalic", 0),
    },
}
"""The file and the tracking of each face that goes before Noto Sans on a sheet with brief notes."""


@lru_cache(64)
def _bundled(name: str, tag: str, *, plain: bool = False, tracking: float = 0) -> Face:
    source = hb.Face(hb.Blob.from_file_path(Path(__file__).with_name(f"{name}.ttf")))
    return Face(source, plain=plain, tracking=tracking, language=tag)


def is_bundled(face: Face) -> bool:
    return face.typographic_family in ("Noto Sans", "Noto Sans Math", "Inter", "Inter Display", "EB Garamond")


@dataclass(frozen=True, repr=False)
class Fonts:
    """The fonts of a design, one for each use, such as titles or labels. Each is loaded when it is first used."""

    text_family: Family | None = None
    title_family: Family | None = None
    label_family: Family | None = None
    language: Language = ENGLISH
    stand_ins: tuple[Family, ...] = ()
    """Installed families, for the characters that the others lack."""
    brief_faces: str = ""
    """The key of `BRIEF_FACES` to use where the designer chose no font, if any."""

    @cached_property
    def display(self) -> Font:
        return self._backed(
            self._title_faces or self._brief("display"), self._noto("-ExtraBold", tracking=DISPLAY_TRACKING), BOLD
        )

    @cached_property
    def heading(self) -> Font:
        return self._backed(self._title_faces or self._brief("heading"), self._noto("-Bold"), BOLD)

    @cached_property
    def body(self) -> Font:
        return self._backed(self._text_faces or self._brief("body"), self._noto("-Regular"), REGULAR)

    @cached_property
    def compact(self) -> Font:
        return self._backed(self._text_faces, self._noto("-Condensed"), REGULAR)

    @cached_property
    def bold(self) -> Font:
        """The bold font for body text. It comes from the text's family, whereas `heading` comes from the title's."""
        own = [self.text_family.strong_face(BOLD, self.language)] if self.text_family else []
        return self._backed(own, self._noto("-Bold"), BOLD)

    @cached_property
    def italic(self) -> Font:
        own = self.text_family.face(REGULAR, self.language, italic=True) if self.text_family else None
        return self._slanted(own or next(iter(self._brief("italic")), None), "-Italic")

    @cached_property
    def bold_italic(self) -> Font:
        own = self.text_family.strong_face(BOLD, self.language, italic=True) if self.text_family else None
        return self._slanted(own, "-BoldItalic")

    @property
    def has_italic(self) -> bool:
        return not self.text_family or self.text_family.face(REGULAR, self.language, italic=True).italic

    @cached_property
    def label(self) -> Font:
        return self._label(self._label_faces(NORMAL_WIDTH), "-Condensed", self.compact)

    @cached_property
    def narrow_label(self) -> Font:
        return self._label(self._label_faces(NARROWEST), "-ExtraCondensed", self.compact)

    @cached_property
    def strong_label(self) -> Font:
        family = self.label_family
        own = [family.strong_face(SEMIBOLD, self.language, plain=plain) for plain in (True, False)] if family else []
        return self._label(own, "-CondensedSemiBold", self.bold)

    @cached_property
    def _text_faces(self) -> list[Face]:
        return [self.text_family.face(REGULAR, self.language)] if self.text_family else []

    @cached_property
    def _title_faces(self) -> list[Face]:
        family = self.title_family or self.text_family
        return [family.face(BOLD, self.language)] if family else []

    @cached_property
    def _last_resorts(self) -> dict[int, list[Face]]:
        """The fallback faces for each weight. Every font shares them, so that a file embeds each only once."""
        faces = {weight: [self._noto("Math-Regular")] for weight in (REGULAR, BOLD)}
        for weight, others in faces.items():  # after Noto's symbols, as a CJK family's are an em wide
            others += [family.face(weight, self.language) for family in self.stand_ins]
        if self.title_family and self.text_family:  # a display face seldom has every script
            faces[BOLD].append(self.text_family.face(BOLD, self.language))
        faces[BOLD] += faces[REGULAR][1:]  # a family's bold may have fewer characters
        return faces

    def _noto(self, name: str, *, plain: bool = False, tracking: float = 0) -> Face:
        return _bundled(f"NotoSans{name}", self.language.tag, plain=plain, tracking=tracking)

    def _brief(self, role: str) -> list[Face]:
        name, tracking = BRIEF_FACES.get(self.brief_faces, {}).get(role, ("", 0))
        return [_bundled(name, self.language.tag, tracking=tracking)] if name else []

    def _backed(self, own: list[Face], bundled: Face, weight: int) -> Font:
        return Font(*own, bundled, *self._last_resorts[weight], language=self.language)

    def _slanted(self, own: Face | None, name: str) -> Font:
        """Return a font for italic text.

        It tries the user's face `own` if that is italic, then the bundled face `name`, and then the bold faces.
        """
        faces = [own] if own and own.italic else []
        return Font(*faces, self._noto(name), *self.bold.faces, language=self.language)

    def _label_faces(self, width: int) -> list[Face]:
        if not self.label_family:
            return []
        return [self.label_family.face(REGULAR, self.language, width=width, plain=plain) for plain in (True, False)]

    def _label(self, own: list[Face], name: str, words: Font) -> Font:
        """Return a font for board coordinates, which runs from left to right in every language.

        It tries the user's faces `own`, then the bundled face `name`, and then the faces of the font `words`.
        """
        language = Language(self.language.tag, right_to_left_words=self.language.right_to_left)
        return Font(*own, self._noto(name, plain=True), *words.faces, language=language)


@lru_cache(8)
def with_brief_faces(fonts: Fonts, faces: str) -> Fonts:
    """Return the fonts with another bundled typeface in place of Noto Sans, for a poster with only brief notes.

    `faces` is a key of `BRIEF_FACES`, such as "sans" for Inter or "serif" for EB Garamond.
    """
    return replace(fonts, brief_faces=faces)


@lru_cache(8)
def load(
    text: Family | None = None,
    title: Family | None = None,
    label: Family | None = None,
    language: Language = ENGLISH,
    stand_ins: tuple[Family, ...] = (),
) -> Fonts:
    """Return a poster's fonts, given any families that the user chose for its text, title and coordinate labels.

    `stand_ins` are fallbacks for characters that those lack. The fonts are cached, with all that they have measured.
    """
    return Fonts(text, title, label, language, stand_ins)
