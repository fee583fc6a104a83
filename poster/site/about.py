"""The HTML of the site's About dialog and key: the poster's notes, credit and appendix. All text is escaped."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import assert_never

from poster.components.diagram import Diagram, Key
from poster.components.look import Look
from poster.content.appendix import Chapter, Exhibit, Listing, Witness, describe
from poster.content.report import Report
from poster.design.passages import Passage
from poster.export.common import short
from poster.export.svg.document import SvgWriter
from poster.game import rules
from poster.game.solution import Solution
from poster.notes.sections import PosterText, Section
from poster.pipeline import Poster
from poster.typeset.geometry import Box, enclose
from poster.typeset.page import Item
from poster.typeset.rich import Phrase


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>" if text else ""


def view_box(box: Box) -> str:
    return " ".join(map(short, box))


EMPHASIS_TAGS = ("strong", "em", "s", "sup", "sub")
"""The HTML tag for each field of an `Emphasis`, in the same order."""

# In CSS pixels.
COLUMN = 340
TYPE = 15
KEY_SIDE = 44
LOGO_HEIGHT = 80
QR_SIDE = 132


def _picture(svg: SvgWriter, items: Sequence[Item], description: str = "", box: Box | None = None) -> str:
    """Return items as an inline `svg` element. Without a description it is hidden from screen readers."""
    box = box or enclose([item.bounds for item in items]).shrunk(-1)
    role = f'role="img" aria-label="{escape(description)}"' if description else 'aria-hidden="true"'
    return f'<svg viewBox="{view_box(box)}" width="{short(box.width)}" {role}>{svg.items(items)}</svg>'


def section(svg: SvgWriter, notes: Section) -> str:
    """Return one section of the notes as HTML."""
    parts = [f"<h3>{escape(notes.heading)}</h3>"] if notes.heading else []
    for are_passages, run in groupby(notes.contents, lambda part: isinstance(part, Passage)):
        if are_passages:
            parts += _passages(part for part in run if isinstance(part, Passage))
        else:
            parts += [_part(svg, part) for part in run if not isinstance(part, Passage)]
    return f'<section data-part="{escape(notes.part)}">{"".join(parts)}</section>'


def _part(svg: SvgWriter, part: str | Key | Diagram) -> str:
    match part:
        case str():
            return paragraph(part)
        case Key():
            picture = _picture(svg, part.draw(KEY_SIDE, TYPE))
            return f'<div class="key">{picture}<p><b>{escape(part.name)}</b><br>{escape(part.meaning)}</p></div>'
        case Diagram():
            return _picture(svg, part.measure(COLUMN, TYPE, 0).draw(), part.description)
        case _:
            assert_never(part)


def _phrase(phrase: Phrase) -> str:
    text = escape(phrase.text).replace("\n", "<br>")
    for tag, applies in reversed([*zip(EMPHASIS_TAGS, phrase.emphasis, strict=True)]):
        text = f"<{tag}>{text}</{tag}>" if applies else text
    return text


def _passages(passages: Iterable[Passage]) -> Iterator[str]:
    """Yield the HTML of an essay's headings, paragraphs and list items, opening and closing nested lists as needed."""
    lists: list[str] = []  # those that are open, each with its last item open too
    for passage in passages:
        text = "".join(map(_phrase, passage.phrases))
        depth = passage.level if passage.kind == "item" else 0
        tag = "ul" if passage.number is None else "ol"
        while len(lists) > depth or (lists and len(lists) == depth and lists[-1] != tag and not passage.continues):
            yield f"</li></{lists.pop()}>"
        if passage.kind == "heading":
            yield f'<h3 dir="auto">{text}</h3>'
        elif passage.kind == "paragraph" or passage.continues:
            yield f'<p dir="auto">{text}</p>'
        else:
            if len(lists) < depth:
                lists.append(tag)
                yield f'<{tag} dir="auto">'
            else:
                yield "</li>"
            yield f"<li>{text}" if passage.number is None else f'<li value="{passage.number}">{text}'
    yield from (f"</li></{tag}>" for tag in reversed(lists))


def short_key(svg: SvgWriter, poster_text: PosterText) -> str:
    """Return the `li` elements of the colour key under the web page's picture.

    They hold either a colour scale, or a sample board and a name for each colour.
    """

    def row(key: Key) -> str:
        first = [item for item in key.draw(KEY_SIDE, TYPE) if item.bounds.centre[0] < KEY_SIDE]
        return f"<li>{_picture(svg, first)}{escape(key.name)}</li>"

    parts = [part for each in poster_text.sections if each.part == "colours" for part in each.contents]
    scales = [f'<li class="scale">{_part(svg, part)}</li>' for part in parts if isinstance(part, Diagram)]
    return "".join([*scales, *(row(part) for part in parts if isinstance(part, Key))])


def credit_block(svg: SvgWriter, poster: Poster) -> str:
    """Return the HTML of the web page's credits: the link, the note that it was verified, credit, logo and QR code.

    Any that the design lacks is left out, and all are if the footer is hidden.
    """
    if not poster.design.shows("footer"):
        return ""
    poster_text, logo, words, theme = poster.poster_text, poster.assets.logo, poster.look.words, poster.look.theme
    text = f"<p><b>{escape(poster_text.verified)}</b></p>" if poster_text.verified else ""
    text += f'<p dir="auto">{escape(poster_text.credit)}</p>' if poster_text.credit else ""
    signs = ""
    if logo:
        box = Box(0, 0, min(COLUMN, LOGO_HEIGHT * logo.aspect), LOGO_HEIGHT)
        signs += _picture(svg, [logo.placed(box)], words("site.about.logo"), logo.fitted(box))
    if link := poster_text.link:
        from poster.notes.credit_block import qr_code

        code = qr_code(link)
        side = max(QR_SIDE, 2 * code.modules)
        placed = code.placed(side, theme.text, theme.background)
        signs += _picture(svg, [placed], words("site.about.code", link=link))
        text = f'<p><a href="{escape(link)}" target="_blank" rel="noopener"><bdi>{escape(link)}</bdi></a></p>{text}'
    return f'<div id="imprint"><div>{text}</div>{signs}</div>' if text or signs else ""


WITNESS_SIDE = 88
"""The side of an example board in the appendix, in CSS pixels."""


def html(svg: SvgWriter, report: Report, solution: Solution, look: Look) -> str:
    """Return the verification appendix as HTML, without its title."""
    words = look.words

    def part(each: Exhibit) -> str:
        match each:
            case str():
                return paragraph(each)
            case Listing():
                return _table(each)
            case Witness():
                board = _picture(
                    svg, look.painter(WITNESS_SIDE).board(each.board, look.neutral), rules.in_rows(each.board)
                )
                return f"<figure>{board}<figcaption>{escape(each.caption)}</figcaption></figure>"
            case _:
                assert_never(each)

    def chapter(each: Chapter) -> str:
        return f"<h3>{escape(each.heading)}</h3>{paragraph(each.note)}{''.join(map(part, each.parts))}"

    content = describe(report, solution, words)
    headlines = "".join(
        f"<div><dt>{escape(big)}</dt><dd>{escape(small)}</dd></div>" for big, small in content.headlines
    )
    return (
        f'<div class="proof" dir="{"rtl" if words.right_to_left else "ltr"}">'
        f"<p><b>{escape(content.verdict)}</b></p>{paragraph(content.lead)}<dl>{headlines}</dl>"
        f"{''.join(map(chapter, content.chapters))}{''.join(map(paragraph, content.provenance))}</div>"
    )


def _table(table: Listing) -> str:
    """Return a table of the appendix as HTML. Each cell repeats its heading, for screens too narrow for columns."""
    columns = list(zip(table.headings, table.roles, strict=True))

    def row(first: str, *rest: str) -> str:
        cells = "".join(
            f'<td class="{role}" data-heading="{escape(heading)}"><bdi>{escape(text)}</bdi></td>'
            for (heading, role), text in zip(columns[1:], rest, strict=True)
        )
        name = f'<th scope="row" data-heading="{escape(table.headings[0])}"><bdi>{escape(first)}</bdi></th>'
        return f"<tr>{name}{cells}</tr>"

    head = "".join(f'<th scope="col" class="{role}">{escape(heading)}</th>' for heading, role in columns)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(row(*each) for each in table.rows)}</tbody></table>"
