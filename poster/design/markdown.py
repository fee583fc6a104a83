"""Markdown's tokens, with the rules that would change the meaning of ordinary text turned off."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from poster.design.passages import BULLET, MOST_CHARACTERS, TOO_LONG
from poster.errors import BadInput

MOST_MARKUP = 4 * MOST_CHARACTERS
"""A longer text is refused before it is parsed."""
DEEPEST_NESTING = 20

EMBEDDED_PICTURE = re.compile(r"(?<=[(\"' <]data:)[\w/+.-]+;base64,[\w+/=]+")
TOML_FENCES = re.compile(r"\A\+\+\+ *\n(.*?\n)\+\+\+ *$", re.DOTALL | re.MULTILINE)
OPENS_WITH_A_KEY = re.compile(r"---+[ \t]*\n(?:[ \t]*(?:#.*)?\n)*(?:[\w\"' .-]{1,40}(?::\s|=)|\[[\w.]+\]\n)")
"""Front matter does. Any other text between two rules is part of the essay."""
STUCK_MARKER = re.compile(r"^( *(?:#{1,6}|[-+*]|\d{1,9}[.)]))[\xa0\u3000]", re.MULTILINE)
"""Of a heading or an item, before a space that Markdown does not count: a Mac's or a Japanese keyboard's."""
PASTED_ITEM = re.compile(rf"^[ \t]*(?:{BULLET}|·(?=\t)|(?P<inner>o)(?=\t))[ \t\xa0]+(?P<text>.*)", re.MULTILINE)
OPERAND = "0-9A-Za-zÀ-ӿ"
MULTIPLICATION = re.compile(rf"(?<=[{OPERAND})\]!])\*+(?=[{OPERAND}(\[])")
ADDRESS = re.compile(r"[./:#]|^$")
"""Without one of these, `a[i](x)` and `[Note]: mind` are no links."""


def tokens_of(text: str) -> list[Token]:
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


def inline_tokens_of(html: str) -> list[Token]:
    return _parser().parseInline(html)[0].children or []


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"maxNesting": DEEPEST_NESTING + 2}).enable(["table", "strikethrough"])
    parser.use(front_matter_plugin).use(footnote_plugin, inline=False)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.validateLink = lambda url: bool(ADDRESS.search(url))  # type: ignore[method-assign]
    return parser


def _emphasis(state: StateInline, silent: bool) -> bool:
    """An asterisk between operands opens nothing, as in 9*8*7. Before a letter it may close, as in **T**ic."""
    multiplies, known = MULTIPLICATION.match(state.src, state.pos), len(state.delimiters)
    found = emphasis.tokenize(state, silent)
    for delimiter in state.delimiters[known:] if multiplies else ():
        delimiter.open, delimiter.close = False, delimiter.close and state.src[state.pos].isalpha()
    return found


def _refuse_long_rows(tokens: list[Token], source: str, text: str) -> None:
    """The parser drops the cells that a table's first row has no column for."""
    lines, row, cells = source.split("\n"), "", 0
    for token in tokens:
        if token.type == "tr_open" and token.map:
            row, cells = lines[token.map[0]].strip("> \t"), 0
        cells += token.type in ("th_open", "td_open")
        if token.type == "tr_close" and len(re.split(r"(?<!\\)\|", row.strip("| "))) > cells:
            raise BadInput(f"{_line(text, row)}this row has more cells than its table. Write a | in a cell as \\|.")


def _line(text: str, part: str) -> str:
    return next((f"line {number}: " for number, line in enumerate(text.split("\n"), 1) if part in line), "")
