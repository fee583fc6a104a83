"""A font: faces in order of preference, and the splitting of text into runs that one face can shape."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from poster.errors import BadInput, Message
from poster.fonts.characters import ENGLISH, STEERING, Language, clusters, is_alphabetic, is_invisible
from poster.fonts.direction import direction, from_left_to_right
from poster.fonts.face import Face

COMMON_LATIN = "".join(map(chr, range(32, 127))) + "•–·’“”„«»¿¡\u00a0\u202fàâáäçéèêíîñóôöùúüßÄÉÖÜ"
"""Text made of these needs no splitting."""


class Run(NamedTuple):
    face: Face
    text: str
    rtl: bool


class Font:
    def __init__(self, *faces: Face, language: Language = ENGLISH) -> None:
        self.faces, self.language = faces, language
        self.face = faces[0]
        self._latin = "".join(filter(self.face.covers, "" if language.right_to_left else COMMON_LATIN))
        self.runs = lru_cache(4096)(self._runs)
        self.width = lru_cache(4096)(self._width)
        self._face_for = lru_cache(4096)(self._find_face)

    def _find_face(self, cluster: str, rtl: bool = False) -> Face | None:
        needed = [each for each in cluster if not is_invisible(each)]
        return next((face for face in self.faces if all(map(face.covers, needed)) and not (rtl and face.plain)), None)

    def missing(self, text: str) -> list[str]:
        """The characters that no face has."""
        return [each for each in dict.fromkeys(text) if not self._face_for(each)]

    def borrowed(self, text: str) -> list[str]:
        """The characters that come from another face than the first."""
        return [each for each in dict.fromkeys(text) if self._face_for(each) not in (self.face, None)]

    def is_one_run(self, text: str) -> bool:
        """A quick test, which most text passes."""
        return not text.rstrip(self._latin)

    def _runs(self, text: str) -> tuple[Run, ...]:
        """One line of text as runs, from left to right."""
        head = text.rstrip(self._latin)
        if not head:
            return (Run(self.face, text, False),)
        if head != text and is_alphabetic(head) and self.runs(head)[-1].face is not self.face:
            return (*self.runs(head), Run(self.face, text[len(head) :], False))  # many labels start with one sign
        return ordered_runs(self, text, direction(text, self.language).levels) or (Run(self.face, "", False),)

    def split(self, text: str, rtl: bool) -> list[Run]:
        """Text of one direction as runs of one face and script, in the order of reading."""
        runs: list[Run] = []
        script = None
        for cluster in clusters(STEERING.sub("", text)):
            face = self._face_for(cluster, rtl)
            if not face:
                raise BadInput(
                    Message("No one font has all of {cluster!r}. Give a font that does with `--font`.", cluster=cluster)
                )
            own_script = script_of(cluster[0])
            if runs and runs[-1].face is face and (not own_script or script in (own_script, None)):
                runs[-1] = Run(face, runs[-1].text + cluster, rtl)
            else:
                runs.append(Run(face, cluster, rtl))
            script = own_script or script
        return runs

    def _width(self, text: str) -> float:
        return self.face.width(text) if self.is_one_run(text) else width_of(self.runs(text))

    def reach(self, text: str) -> tuple[float, float]:
        """How far the ink of a line rises above the baseline and falls below it."""
        glyphs = [(run.face, glyph) for run in self.runs(text) for glyph in run.face.shape(run.text, run.rtl)]
        edges = [edge + glyph.dy for face, glyph in glyphs for edge in face.extents(glyph.id)[1::2]]
        return -min([0, *edges]), max([0, *edges])


def ordered_runs(font: Font, text: str, levels: bytes) -> tuple[Run, ...]:
    """One line as runs, from left to right. `levels` are those of a `Direction`."""
    return tuple(run for _, run in ordered_parts([(font, text)], levels))


def ordered_parts(parts: Iterable[tuple[Font, str]], levels: bytes) -> list[tuple[int, Run]]:
    """The same for a line whose parts differ in font. Each run comes with the index of its part."""
    runs: list[tuple[int, tuple[int, Run]]] = []
    start = 0
    for index, (font, text) in enumerate(parts):
        own_levels = levels[start : start + len(text)] or bytes(len(text))
        start += len(text)
        for level, group in groupby(zip(own_levels, text, strict=True), lambda pair: pair[0]):
            runs += [(level, (index, run)) for run in font.split("".join(each for _, each in group), level % 2 == 1)]
    return from_left_to_right(runs)


def width_of(runs: Iterable[Run]) -> float:
    return sum([run.face.width(run.text, run.rtl) for run in runs])


@lru_cache(4096)
def script_of(character: str) -> str | None:
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    return "Hani" if buffer.script in ("Hira", "Kana") else buffer.script or None  # Japanese mixes the three freely
