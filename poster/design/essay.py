"""An essay file: Markdown read as headings, paragraphs and list items of emphasised text.

Whatever else Markdown can hold gives its words and nothing more. No address is kept, and nothing is fetched.
"""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count, groupby
from pathlib import Path
from typing import TYPE_CHECKING

from poster.design import reading
from poster.design.passages import Passage, Phrase
from poster.errors import BadInput, blaming
from poster.fonts.characters import is_blank

if TYPE_CHECKING:
    from markdown_it.token import Token

MOST_MEGABYTES = 1
MOST_CHARACTERS = 10_000
MOST_MARKUP = 4 * MOST_CHARACTERS
"""A longer file is refused before it is parsed."""
DEEPEST_NESTING = 20
UNPRINTED = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*)+---\n|(?<=[(\"' <])data:[\w/+.-]+;base64,[\w+/=]+")
"""Front matter, and the bytes of pictures that an editor has embedded."""
STUCK_MARKER = re.compile(r"^( *(?:#{1,6}|[-+*]|\d{1,9}[.)]))[\xa0\u3000]", re.MULTILINE)
"""Of a heading or an item, before a space that Markdown does not count: a Mac's or a Japanese keyboard's."""
UNPRINTED_HTML = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
HTML_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*+|!)[^<>]*>")
HTML_PARAGRAPH = re.compile(r"</?(?:p|div|h[1-6]|li|tr|blockquote)\b[^<>]*>", re.IGNORECASE)
INLINE_TAGS = frozenset(
    "a abbr b bdi bdo big br center cite code del div em font h1 h2 h3 h4 h5 h6 i img ins kbd mark p q s script small "  # noqa: SIM905
    "span strong style sub sup u wbr".split()
)
"""Any other word in angle brackets, such as <name>, is text."""
WRAPPED_IDEOGRAPHS = re.compile("(?<=[\u3000-\u9fff\uff00-\uffef])\r(?=[\u3000-\u9fff\uff00-\uffef])")
SOFT_BREAK = "\r"
CELLS = " · "


def read_essay(path: Path) -> tuple[Passage, ...]:
    with blaming(str(path)):
        data = reading.read(path, MOST_MEGABYTES)
        try:
            text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput("it is not UTF-8 text. Save it as Markdown or plain text, in the UTF-8 encoding.") from None
        return parse_essay(text)


@lru_cache(4)
def parse_essay(markdown: str) -> tuple[Passage, ...]:
    markdown = UNPRINTED.sub("", unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", markdown)))
    markdown = STUCK_MARKER.sub(r"\1 ", markdown)
    too_long = BadInput(f"it has more text than the {MOST_CHARACTERS:,} characters that a poster holds. Shorten it.")
    if len(markdown) > MOST_MARKUP:
        raise too_long
    if "\0" in markdown:
        raise BadInput("it is not text. Save it as Markdown or plain text, in the UTF-8 encoding.")

    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST_NESTING + 2}).enable(["table", "strikethrough"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # only a link's words are kept
    tokens = parser.parse(markdown)
    if any(token.level > DEEPEST_NESTING for token in tokens):  # the parser would drop what lies deeper
        raise BadInput("its lists or quotations are nested too deeply. Flatten them.")
    passages = tuple(passage for passage in _passages(tokens) if not is_blank(passage.text))
    if sum(len(passage.text) for passage in passages) > MOST_CHARACTERS:
        raise too_long
    return passages


def _passages(tokens: Sequence["Token"]) -> Iterator[Passage]:
    lists: list[Iterator[int] | None] = []
    marked, number = False, None
    for opening, phrases in _texts(tokens):
        if opening.type == "bullet_list_open":
            lists.append(None)
        elif opening.type == "ordered_list_open":
            lists.append(count(int(opening.attrs.get("start", 1))))
        elif opening.type.endswith("_list_close"):
            lists.pop()
            marked = False
        elif opening.type == "list_item_open":
            marked, number = True, next(lists[-1]) if lists[-1] else None
        elif phrases and lists:
            yield Passage("item", phrases, len(lists), number if marked else None, not marked)
            marked = False
        elif opening.type == "heading_open":
            yield Passage("heading", phrases, int(opening.tag[1:]))
        elif phrases:
            yield Passage("paragraph", phrases)


def _texts(tokens: Sequence["Token"]) -> Iterator[tuple["Token", tuple[Phrase, ...]]]:
    """Each token, with the text that it opens or holds. A table's row is a paragraph."""
    cells: list[Phrase] = []
    for index, token in enumerate(tokens):
        if token.type in ("heading_open", "paragraph_open"):
            yield token, _tidy(_inline(tokens[index + 1].children or []))
        elif token.type in ("th_open", "td_open"):
            phrases = _inline(tokens[index + 1].children or [])
            cells += [Phrase(CELLS), *(phrase._replace(bold=phrase.bold or token.tag == "th") for phrase in phrases)]
        elif token.type == "tr_close":
            yield token, _tidy(cells[1:])
            cells = []
        elif token.type in ("fence", "code_block"):
            yield token, _tidy([Phrase(token.content)])
        elif token.type == "html_block":
            for part in HTML_PARAGRAPH.split(UNPRINTED_HTML.sub("", token.content)):
                yield token, _tidy([Phrase(html.unescape(HTML_TAG.sub(_gap, part.replace("\n", SOFT_BREAK))))])
        else:
            yield token, ()


def _gap(tag: re.Match[str]) -> str:
    return {"br": "\n", "td": " ", "th": " "}.get(tag[2].lower(), "")


def _inline(tokens: Sequence["Token"]) -> Iterator[Phrase]:
    within: Counter[str] = Counter()
    for token in tokens:
        text = {"softbreak": SOFT_BREAK, "hardbreak": "\n"}.get(token.type, token.content)
        within[token.tag] += token.nesting
        if token.type == "image":
            text = "".join(phrase.text for phrase in _inline(token.children or []))
        elif token.type == "html_inline":
            tag = HTML_TAG.match(text)
            if tag and tag[2].lower() in INLINE_TAGS:
                name = tag[2].lower()
                within[name] = max(0, within[name] + (-1 if tag[1] else 1))
                text = _gap(tag)
            elif text.startswith("<!"):
                text = ""
        if not (within["script"] or within["style"]):
            yield Phrase(text, within["strong"] + within["b"] > 0, within["em"] + within["i"] > 0)


def _tidy(phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """Like phrases joined, with single spaces, and none at either end of a line."""
    tidy: list[Phrase] = []
    for emphasis, like in groupby((phrase for phrase in phrases if phrase.text), lambda phrase: phrase[1:]):
        text = WRAPPED_IDEOGRAPHS.sub("", "".join(phrase.text for phrase in like))
        text = re.sub(" ?\n ?", "\n", re.sub("[ \t\r\f]+", " ", text))
        if not tidy or tidy[-1].text[-1] in " \n":
            text = text.lstrip(" " if tidy else " \n")
        if text:
            tidy.append(Phrase(text, *emphasis))
    if tidy:
        tidy[-1] = tidy[-1]._replace(text=tidy[-1].text.rstrip(" \n"))
    return tuple(phrase for phrase in tidy if phrase.text)
