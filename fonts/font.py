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
    """A stretch of text that one face shapes in one direction."""

    face: Face
    text: str
    rtl: bool


class Font:
    """A list of faces in order of preference. Each character is set in the first face that has it."""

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
        """Return the characters of a text that none of the faces has."""
        return [each for each in dict.fromkeys(text) if not self._face_for(each)]

    def borrowed(self, text: str) -> list[str]:
        """Return the characters of a text that are set in a fallback face."""
        return [each for each in dict.fromkeys(text) if self._face_for(each) not in (self.face, None)]

    def is_one_run(self, text: str) -> bool:
        """Return whether a text has only common Latin characters that the main face covers, and so needs no split."""
        return not text.rstrip(self._latin)

    def _runs(self, text: str) -> tuple[Run, ...]:
        """Split one line of text into runs, ordered from left to right."""
        head = text.rstrip(self._latin)
        if not head:
            return (Run(self.face, text, False),)
        if head != text and is_alphabetic(head) and self.runs(head)[-1].face is not self.face:
            return (*self.runs(head), Run(self.face, text[len(head) :], False))  # many labels start with one sign
        return ordered_runs(self, text, direction(text, self.language).levels) or (Run(self.face, "", False),)

    def split(self, text: str, rtl: bool) -> list[Run]:
        """Split text of one direction into runs of one face and one script, in reading order."""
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
        """Return how far the ink of a line rises above the baseline and falls below it, in ems."""
        glyphs = [(run.face, glyph) for run in self.runs(text) for glyph in run.face.shape(run.text, run.rtl)]
        edges = [edge + glyph.dy for face, glyph in glyphs for edge in face.extents(glyph.id)[1::2]]
        return -min([0, *edges]), max([0, *edges])


def ordered_runs(font: Font, text: str, levels: bytes) -> tuple[Run, ...]:
    """Split a line into runs, ordered from left to right, given the bidirectional level of each character."""
    return tuple(run for _, run in ordered_parts([(font, text)], levels))


def ordered_parts(parts: Iterable[tuple[Font, str]], levels: bytes) -> list[tuple[int, Run]]:
    """Split a line whose parts have different fonts into runs from left to right, each with the index of its part."""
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
    """Return a character's four-letter ISO 15924 script code, counting Japanese kana as Han."""
    buffer = hb.Buffer()
    buffer.add_str(character)
    buffer.guess_segment_properties()
    return "Hani" if buffer.script in ("Hira", "Kana") else buffer.script or None  # Japanese mixes the three freely
