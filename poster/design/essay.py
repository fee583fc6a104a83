"""Reading an essay file: Markdown, as headings, paragraphs and list items of emphasised text.

Whatever else Markdown can hold gives its words and nothing more. No address is kept, and nothing is fetched.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.common.html_blocks import block_names
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from poster.design import reading
from poster.design.passages import BULLET, MOST_CHARACTERS, TOO_LONG, Passage, within_limits
from poster.errors import BadInput, blaming
from poster.typeset.rich import Emphasis, Phrase

MOST_MARKUP = 4 * MOST_CHARACTERS
"""A longer text is refused before it is parsed."""
DEEPEST_NESTING = 20

EMBEDDED_PICTURE = re.compile(r"(?<=[(\"' <]data:)[\w/+.-]+;base64,[\w+/=]+")
TOML_FENCES = re.compile(r"\A\+\+\+ *\n(.*?\n)\+\+\+ *$", re.DOTALL | re.MULTILINE)
OPENS_WITH_A_KEY = re.compile(r"---+[ \t]*\n(?:[ \t]*(?:#.*)?\n)*(?:[\w\"' .-]{1,40}(?::\s|=)|\[[\w.]+\]\n)")
"""Matches the start of front matter. Any other text between two rules is part of the essay."""
STUCK_MARKER = re.compile(r"^( *(?:#{1,6}|[-+*]|\d{1,9}[.)]))[\xa0\u3000]", re.MULTILINE)
"""Matches a heading or list marker before a no-break or ideographic space, which Markdown does not accept."""
PASTED_ITEM = re.compile(rf"^[ \t]*(?:{BULLET}|·(?=\t)|(?P<inner>o)(?=\t))[ \t\xa0]+(?P<text>.*)", re.MULTILINE)
OPERAND = "0-9A-Za-zÀ-ӿ"
MULTIPLICATION = re.compile(rf"(?<=[{OPERAND})\]!])\*+(?=[{OPERAND}(\[])")
ADDRESS = re.compile(r"[./:#]|^$")
"""A link's target must match this, so that `a[i](x)` and `[Note]: mind` stay text."""


def tokens_of(text: str) -> list[Token]:
    """Parse an essay's Markdown into tokens, after mending common slips. Refuse text that the parser would drop."""
    source = TOML_FENCES.sub(r"---\n\1---", EMBEDDED_PICTURE.sub("", text).lstrip("\n"))
    if len(source) > MOST_MARKUP:
        raise BadInput(TOO_LONG)
    # A word processor pastes each paragraph as one line, so the next line does not go on with the item.
    source = PASTED_ITEM.sub(lambda item: f"{'  ' if item['inner'] else ''}- {item['text']}\n", source)
    source = STUCK_MARKER.sub(r"\1 ", source if OPENS_WITH_A_KEY.match(source) else f"\n{source}")
    found: dict[str, dict[str, dict[str, int]]] = {}
    tokens = _parser().parse(source, found)
    if any(token.level > DEEPEST_NESTING for token in tokens):  # the parser would drop what lies deeper
        raise BadInput("its lists or quotations are nested too deeply. Flatten them.")
    for label, number in found.get("footnotes", {}).get("refs", {}).items():
        if number < 0:
            mark = f"[^{label[1:]}]"
            raise BadInput(f"{_line(text, mark)}nothing leads to this note. Put {mark} in the text, or remove it.")
    _refuse_long_rows(tokens, source, text)
    return tokens


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST_NESTING + 2}).enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin, inline=False)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.validateLink = lambda url: bool(ADDRESS.search(url))  # type: ignore[method-assign]
    return parser


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Parse asterisks as Markdown does, except that one between operands, as in 9*8*7, starts no emphasis."""
    multiplies, known = MULTIPLICATION.match(state.src, state.pos), len(state.delimiters)
    found = emphasis.tokenize(state, silent)
    for delimiter in state.delimiters[known:] if multiplies else ():
        delimiter.open, delimiter.close = False, delimiter.close and state.src[state.pos].isalpha()
    return found


def _refuse_long_rows(tokens: list[Token], source: str, text: str) -> None:
    """Raise `BadInput` if a table's row has more cells than its header, since the parser would drop them."""
    lines, row, cells = source.split("\n"), "", 0
    for token in tokens:
        if token.type == "tr_open" and token.map:
            row, cells = lines[token.map[0]].strip("> \t"), 0
        cells += token.type in ("th_open", "td_open")
        if token.type == "tr_close" and len(re.split(r"(?<!\\)\|", row.strip("| "))) > cells:
            raise BadInput(f"{_line(text, row)}this row has more cells than its table. Write a | in a cell as \\|.")


def _line(text: str, part: str) -> str:
    """Return "line N: " for the first line of a text that contains `part`, or "" if none does."""
    return next((f"line {number}: " for number, line in enumerate(text.split("\n"), 1) if part in line), "")


MOST_MEGABYTES = 1
OTHER_FORMATS = {
    b"{\\rtf": "an RTF file",
    b"%PDF-": "a PDF",
    b"PK\3\4": "a Word, Pages or OpenDocument file",
    b"\xd0\xcf\x11\xe0": "a Word file",
}
SAVE_AS_TEXT = "Save it as Markdown or plain text, in the UTF-8 encoding."

UNPRINTED_HTML = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style)\b.*?(?:</\1\s*>|\Z)", re.DOTALL | re.IGNORECASE)
HTML_PARAGRAPH = re.compile(rf"</?(?!t[dh]\b)(?:{'|'.join(block_names)})(?:\s[^<>]*)?/?>", re.IGNORECASE)
HTML_TAG = re.compile(r"<(?P<closing>/?)(?P<name>[A-Za-z][\w-]*)\s*(?:/?>|[^<>]*=)")
"""Matches the start of an HTML tag. A would-be tag with words but no attribute, as in `a<b and c>d`, is text."""
TAGS_WITHOUT_AN_END = {"br": "\n", "td": " ", "th": " ", "img": "", "wbr": "", "meta": ""}
"""The HTML tags that need no closing tag, each with its text. Any other unclosed tag is printed as typed."""
WRAPPED_IDEOGRAPHS = re.compile("(?<=[\u3000-\u9fff\uff00-\uffef])\r(?=[\u3000-\u9fff\uff00-\uffef])")
SOFT_BREAK = "\r"
CELLS = " · "
LONGEST_NUMBER = 2
"""The most digits in the number of a list item. A paragraph that opens with more, such as a year, is no item."""


def read_essay(path: Path) -> tuple[Passage, ...]:
    """Read a Markdown or plain text file as the passages of an essay."""
    with blaming(str(path)):
        data = reading.read(path, MOST_MEGABYTES)
        for signature, name in OTHER_FORMATS.items():
            if data.startswith(signature):
                raise BadInput(f"it is {name}. {SAVE_AS_TEXT}")
        try:
            text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput(f"it is not UTF-8 text. {SAVE_AS_TEXT}") from None
        if "\0" in text:
            raise BadInput(f"it is not text. {SAVE_AS_TEXT}")
        return parse_essay(text)


@lru_cache(4)
def parse_essay(markdown: str) -> tuple[Passage, ...]:
    markdown = unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", markdown))
    return within_limits(_passages(_PhraseReader(markdown).texts(tokens_of(markdown))))


def _passages(texts: Iterable[tuple[Token, list[Phrase]]]) -> Iterator[Passage]:
    """Turn Markdown block tokens and their text into headings, paragraphs and numbered or bulleted items."""
    numbers: list[int | None] = []  # of the current item of each list that is open
    typed: list[str] = []  # the same, as they stand in the file
    opening: list[Phrase] = []  # a year or a note's mark, which waits for its text
    is_first = False
    for token, phrases in texts:
        if token.type.endswith("_list_open"):
            numbers.append(None)
            typed.append("")
        elif token.type.endswith("_list_close"):
            del numbers[-1], typed[-1]
        elif token.type == "list_item_open":
            counts_up = typed[-1] == token.info == "1"  # as Markdown's writers expect of 1. 1. 1.
            numbers[-1] = (numbers[-1] or 0) + 1 if counts_up else int(token.info) if token.info else None
            typed[-1], is_first = token.info, True
            opening += [Phrase(f"{token.info}{token.markup} ")] if len(token.info) > LONGEST_NUMBER else []
        elif token.type == "footnote_open":
            opening = [_note_mark(token), Phrase(" ")]
        elif phrases or (token.type == "list_item_close" and is_first and numbers[-1] is not None):
            if not (phrases or opening):  # a number alone, which ended a sentence
                opening = [Phrase(f"{numbers[-1]}{token.markup}")]
            text = _tidy([*opening, *phrases])
            if numbers and not opening:
                yield Passage("item", text, len(numbers), numbers[-1] if is_first else None, not is_first)
            elif token.type == "heading_open":
                yield Passage("heading", text, int(token.tag[1:]))
            else:
                yield Passage("paragraph", text)
            opening, is_first = [], False


def _note_mark(token: Token) -> Phrase:
    return Phrase(str(token.meta["id"] + 1), Emphasis(raised=True))


class _PhraseReader:
    """Extracts emphasised text from Markdown tokens. It tracks open HTML tags, which may span paragraphs."""

    def __init__(self, markdown: str) -> None:
        self._closed = set(re.findall(r"</([\w-]+)", markdown.lower()))
        self._open: Counter[str] = Counter()

    def texts(self, tokens: Sequence[Token]) -> Iterator[tuple[Token, list[Phrase]]]:
        """Yield each Markdown block token with the phrases of the heading, paragraph, code or HTML that it stands for.

        The cells of a table's row are joined into one paragraph. Any other token comes with no phrases.
        """
        cells: list[Phrase] = []
        for index, token in enumerate(tokens):
            if token.type in ("heading_open", "paragraph_open"):
                yield token, list(self._inline(tokens[index + 1].children or []))
            elif token.type in ("th_open", "td_open"):
                cells += [Phrase(CELLS), *self._inline([token, *(tokens[index + 1].children or []), tokens[index + 2]])]
            elif token.type == "tr_close":
                yield token, cells[1:]
                cells = []
            elif token.type in ("fence", "code_block"):
                yield token, [Phrase(token.content)]
            elif token.type == "html_block":
                for part in HTML_PARAGRAPH.split(UNPRINTED_HTML.sub("", token.content)):
                    yield token, list(_tidy(self._inline(_parser().parseInline(part)[0].children or [])))
            else:
                yield token, []

    def _inline(self, tokens: Sequence[Token]) -> Iterator[Phrase]:
        for before, token in zip([None, *tokens], tokens, strict=False):
            text = {"softbreak": SOFT_BREAK, "hardbreak": "\n"}.get(token.type, token.content)
            self._open[f"markdown {token.tag}"] += token.nesting
            if token.type == "footnote_ref":
                if before and before.type == token.type:  # notes 1 and 2 are not note 12
                    yield _note_mark(token)._replace(text=",")
                yield _note_mark(token)
            elif token.type == "image":
                text = "".join(phrase.text for phrase in self._inline(token.children or []))
            elif token.type == "html_inline":
                text = self._tag(text)
            if not self._within("script", "style"):
                yield Phrase(text, self._emphasis())

    def _tag(self, typed: str) -> str:
        """Record that an HTML tag opens or closes, and return any text that should be printed in its place."""
        if not (tag := HTML_TAG.match(typed)):
            return "" if typed.startswith("<!") else typed
        name = tag["name"].lower()
        if name in TAGS_WITHOUT_AN_END:
            return TAGS_WITHOUT_AN_END[name]
        if name not in self._closed:
            return typed
        self._open[name] = max(0, self._open[name] + (-1 if tag["closing"] else 1))
        return ""

    def _within(self, *tags: str) -> bool:
        return any(self._open[tag] for tag in tags)

    def _emphasis(self) -> Emphasis:
        return Emphasis(
            bold=self._within("markdown strong", "markdown th", "strong", "b"),
            italic=self._within("markdown em", "em", "i"),
            struck=self._within("markdown s", "s", "del", "strike"),
            raised=self._within("sup"),
            lowered=self._within("sub"),
        )


def _tidy(phrases: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """Join neighbouring phrases that have the same emphasis, collapse spaces, and strip them from the ends of lines."""
    tidy: list[Phrase] = []
    for kind, like in groupby((phrase for phrase in phrases if phrase.text), lambda phrase: phrase.emphasis):
        text = WRAPPED_IDEOGRAPHS.sub("", "".join(phrase.text for phrase in like))
        text = re.sub(" ?\n ?", "\n", re.sub("[ \t\r\f]+", " ", text))
        if not tidy or tidy[-1].text[-1] in " \n":
            text = text.lstrip(" " if tidy else " \n")
        if text:
            tidy.append(Phrase(text, kind))
    if tidy:
        tidy[-1] = tidy[-1]._replace(text=tidy[-1].text.rstrip(" \n"))
    return tuple(phrase for phrase in tidy if phrase.text)
