"""The CSS of an SVG: which properties each element has."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from poster.design.artwork.refusals import Allowance, cannot_draw

Properties = Mapping[str, str]

INHERITED = {
    "clip-rule": "nonzero", "color": "black", "fill": "black", "fill-opacity": "1", "fill-rule": "nonzero",
    "marker": "none", "marker-end": "none", "marker-mid": "none", "marker-start": "none", "paint-order": "normal",
    "stroke": "none", "stroke-dasharray": "none", "stroke-linecap": "butt", "stroke-linejoin": "miter",
    "stroke-miterlimit": "4", "stroke-opacity": "1", "stroke-width": "1", "visibility": "visible",
}  # fmt: skip
"""Each with its initial value."""
COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
COMPOUND = re.compile(r"(?:\*|[\w-]+)?(?:[.#][\w-]+|:root)*")
SIMPLE = re.compile(r"[.#:]?[\w-]+")
NEVER_AT_REST = re.compile(r":(?:hover|focus|active|target)")
UNUSED_BLOCK = re.compile(r"@(?:font-face|(?:-\w+-)?keyframes|page|media\s*\(\s*prefers-color-scheme\s*:\s*dark\s*\)$)")
"""An animation is refused where it is used, and paper is never in dark mode."""
MOST_STEPS = 500_000
MOST_CHARACTERS = 10_000_000
CHILD = frozenset(">")


class Rule(NamedTuple):
    rank: tuple[int, int, int, int]
    """Its specificity, and then its place in the file."""
    selector: tuple[frozenset[str], ...]
    """For each element in the chain, the names that it must have. `CHILD` stands between a parent and its child."""
    normal: Properties
    important: Properties


class Cascade:
    def __init__(self, root: Element) -> None:
        self._steps = Allowance(MOST_STEPS, "steps of CSS")
        self._characters = Allowance(MOST_CHARACTERS, "characters of attributes, counting each use")
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._names = {element: _names(element, element is root) for element in root.iter()}
        self._rules: dict[str, list[Rule]] = {}
        self._declared: dict[Element, Properties] = {}
        sheet = "\n".join(style.text or "" for style in root.iter("style"))
        self._steps.spend(sum(map(sheet.count, "{,")))
        for place, (selectors, block) in enumerate(_blocks(COMMENT.sub("", sheet))):
            declarations = self._declarations(block)
            for text in selectors.split(","):
                if not NEVER_AT_REST.search(text):
                    selector = _selector(text)
                    rule = Rule((*_specificity(selector), place), selector, *declarations)
                    self._rules.setdefault(min(selector[-1], default=""), []).append(rule)

    def properties(self, element: Element, parent: Properties) -> Properties:
        """Its attributes too, as they are the weakest of its declarations."""
        if element not in self._declared:
            self._declared[element] = self._declare(element)
        found = {key: parent[key] for key in INHERITED}
        for key, value in self._declared[element].items():
            if value not in ("inherit", "unset", ""):
                found[key] = INHERITED.get(key, "") if value == "initial" else value
            elif value == "inherit" and key in parent:
                found[key] = parent[key]
        if found["color"].lower() == "currentcolor":
            found["color"] = parent["color"]
        self._steps.spend(len(found) // len(INHERITED))
        self._characters.spend(sum(map(len, found.values())))
        return found

    def properties_in_place(self, element: Element) -> Properties:
        """For a definition, which inherits from where it stands and not from where it is used."""
        found: Properties = INHERITED
        for each in reversed([element, *self._ancestors(element)]):
            found = self.properties(each, found)
        return found

    def _declare(self, element: Element) -> Properties:
        candidates = [rule for name in ("", *self._names[element]) for rule in self._rules.get(name, ())]
        rules = sorted((rule for rule in candidates if self._matches(rule, element)), key=lambda rule: rule.rank)
        normal, important = self._declarations(COMMENT.sub("", element.get("style", "")))
        layers = element.attrib, *(rule.normal for rule in rules), normal, *(r.important for r in rules), important
        self._steps.spend(sum(map(len, layers)) // len(INHERITED))
        return {key: value.strip() for layer in layers for key, value in layer.items()}

    def _matches(self, rule: Rule, element: Element) -> bool:
        reached, any_ancestor = {element}, False
        for names in reversed(rule.selector):
            self._steps.spend()
            if names is CHILD:
                reached, any_ancestor = {self._parents[each] for each in reached if each in self._parents}, False
                continue
            if any_ancestor:
                reached = {ancestor for each in reached for ancestor in self._ancestors(each)}
            reached, any_ancestor = {each for each in reached if names <= self._names[each]}, True
        return bool(reached)

    def _ancestors(self, element: Element) -> Iterator[Element]:
        while element in self._parents:
            self._steps.spend()
            element = self._parents[element]
            yield element

    def _declarations(self, block: str) -> tuple[Properties, Properties]:
        """The normal ones, and the important ones."""
        self._steps.spend(block.count(";") // len(INHERITED))
        normal: dict[str, str] = {}
        important: dict[str, str] = {}
        for declaration in block.split(";"):
            key, _, rest = declaration.partition(":")
            value, bang, _ = rest.partition("!")
            (important if bang else normal)[key.strip().lower()] = value
        return normal, important


def _names(element: Element, is_root: bool) -> frozenset[str]:
    """The simple selectors that it answers to."""
    names = {element.tag, f"#{element.get('id', '')}", *(f".{each}" for each in element.get("class", "").split())}
    return frozenset(names | {":root"} if is_root else names)


def _blocks(sheet: str) -> Iterator[tuple[str, str]]:
    if "@import" in sheet:
        raise cannot_draw(["a reference to another file"])
    depth, head, pieces = 0, "", re.split("([{}])", sheet)
    for text, brace in zip(pieces[::2], pieces[1::2], strict=False):
        if brace == "{":
            if not depth:
                head = text.rpartition(";")[2].strip()
            depth += 1
        elif depth:
            depth -= 1
            if not depth and not UNUSED_BLOCK.match(head):
                yield head, text


def _selector(text: str) -> tuple[frozenset[str], ...]:
    parts = text.replace(">", " > ").split()
    if not parts or parts[-1] == ">" or not all(part == ">" or COMPOUND.fullmatch(part) for part in parts):
        raise cannot_draw([f"the CSS rule {text.strip()[:40]!r}"])
    return tuple(CHILD if part == ">" else frozenset(SIMPLE.findall(part)) for part in parts)


def _specificity(selector: tuple[frozenset[str], ...]) -> tuple[int, int, int]:
    kinds = [name[0] for names in selector if names is not CHILD for name in names]
    ids, classes = kinds.count("#"), kinds.count(".") + kinds.count(":")
    return ids, classes, len(kinds) - ids - classes
