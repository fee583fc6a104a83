"""The verification appendix as HTML."""

from html import escape
from typing import assert_never

from poster.components.look import Look
from poster.content.appendix import Chapter, Exhibit, Listing, Witness, describe
from poster.content.report import Report
from poster.export.svg.writer import SvgWriter
from poster.game import notation
from poster.game.solution import Solution
from poster.site.markup import paragraph

WITNESS_SIDE = 88
"""In CSS pixels."""


def html(svg: SvgWriter, report: Report, solution: Solution, look: Look) -> str:
    """Everything under the title."""
    words = look.words

    def part(each: Exhibit) -> str:
        match each:
            case str():
                return paragraph(each)
            case Listing():
                return _table(each)
            case Witness():
                board = svg.items(look.painter(WITNESS_SIDE).board(each.board, look.neutral))
                side = WITNESS_SIDE + 2  # with room for a frame's stroke
                return (
                    f'<figure><svg viewBox="-1 -1 {side} {side}" width="{side}" role="img" '
                    f'aria-label="{notation.in_rows(each.board)}">{board}</svg>'
                    f"<figcaption>{escape(each.caption)}</figcaption></figure>"
                )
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
