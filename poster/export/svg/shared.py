"""The definitions, rules and fonts that a file's elements refer to, and their names."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from string import ascii_letters, digits
from typing import NamedTuple, Self
from zlib import crc32

from poster.export.svg.elements import Properties
from poster.fonts.face import Face

ALPHABET = digits + ascii_letters
PREFIX_LENGTH = 4
"""Two drawings have the same prefix once in 12 million times. Every reference repeats it."""


def _base62(number: int) -> str:
    high, low = divmod(number, len(ALPHABET))
    return (_base62(high) if high else "") + ALPHABET[low]


def prefix_for(seed: bytes) -> str:
    """It starts with a letter, or Inkscape would ignore the classes."""
    rest, first = divmod(crc32(seed), len(ascii_letters))
    return ascii_letters[first] + _base62(rest).zfill(PREFIX_LENGTH)[1 - PREFIX_LENGTH :]


class TextClass(NamedTuple):
    name: str
    face: Face
    look: Properties
    """What any program can follow, with installed fonts."""


@dataclass
class Shared:
    """Every id, class and font name starts with the prefix, so drawings in one web page do not collide."""

    prefix: str
    definitions: dict[tuple[str, str, str], str] = field(default_factory=dict)
    """The id of each, by its tag, attributes and content."""
    rules: list[str] = field(default_factory=list)
    """For browsers alone."""
    text_classes: list[TextClass] = field(default_factory=list)
    strings: defaultdict[Face, set[str]] = field(default_factory=lambda: defaultdict(set))
    """What is set in each face that is embedded."""
    classes_named: int = 0

    def copy(self) -> Self:
        """To go on from, leaving this as it is."""
        return replace(
            self,
            definitions=self.definitions.copy(),
            rules=self.rules.copy(),
            text_classes=self.text_classes.copy(),
            strings=defaultdict(set, {face: set("".join(strings)) for face, strings in self.strings.items()}),
        )

    def class_name(self) -> str:
        """In one case, since browsers may match a class without regard to it."""
        self.classes_named += 1
        return f"{self.prefix}{self.classes_named:x}"

    def font_family(self, face: Face, text: str = "") -> str:
        """The name under which a face is embedded, with at least these characters."""
        self.strings[face].add(text)
        return f"{self.prefix}{list(self.strings).index(face)}"

    def define(self, tag: str, attributes: str, content: str = "") -> str:
        """Returns the id. What is defined twice has one."""
        return self.definitions.setdefault((tag, attributes, content), self.prefix + _base62(len(self.definitions)))

    def reusable(self, tag: str, attributes: str, content: str = "") -> str:
        """An element that draws the definition. Inkscape knows only the older `xlink:href`."""
        return f'<use xlink:href="#{self.define(tag, attributes, content)}"/>'

    def defs_element(self) -> str:
        elements = [
            f'<{tag} id="{name}"{attributes}' + (f">{content}</{tag}>" if content else "/>")
            for (tag, attributes, content), name in self.definitions.items()
        ]
        return f"<defs>{''.join(elements)}</defs>"
