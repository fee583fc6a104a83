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

# Cells wrap, and where even that would be cramped each row becomes a card. A table of numbers puts its headings
# over its cells there, and wraps as a line of text would.
STYLE = """
.proof{container-type:inline-size;overflow-wrap:anywhere}
.proof dl{display:grid;grid-template-columns:repeat(auto-fit,minmax(7.5em,1fr));gap:.8em;margin:1em 0}
.proof dt{font-size:1.6em;font-weight:bold}
.proof dd{margin:0;font-size:.87em}
.proof table{width:100%;margin:0 0 1em;font-size:.87em;border-collapse:collapse}
.proof tr{border-bottom:1px solid color-mix(in srgb,currentcolor 20%,transparent)}
.proof th,.proof td{padding:.35em 0;padding-inline-end:.9em;border:0;font-weight:normal;text-align:start;
vertical-align:baseline;white-space:normal;overflow-wrap:break-word}
.proof thead th,.proof td.strong,.proof td.result{font-weight:bold}
.proof .number{text-align:end}
.proof figure{display:flex;gap:1em;align-items:center;margin:1em 0}
.proof figure svg{flex:none}
@container (width < 42em){
.proof thead{position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);display:block}
.proof table,.proof tbody{display:block}
.proof tr{display:flex;flex-wrap:wrap;gap:.1em .9em;padding:.5em 0}
.proof th,.proof td{flex:100%;padding:0;overflow-wrap:anywhere}
.proof tbody th{font-weight:bold}
.proof td.strong,.proof td.result{font-weight:normal}
.proof td::before{content:attr(data-heading);display:inline-block;min-width:9em;padding-inline-end:.5em;opacity:.8}
.proof tr:has(td.number) th::after{content:attr(data-heading);margin-inline-start:.9em;font-weight:normal;opacity:.8}
.proof td.number{flex:none}
.proof td.number::before{display:block;min-width:0;padding:0}
}"""


def html(svg: SvgWriter, report: Report, solution: Solution, look: Look) -> str:
    """Everything under the title, with its own styles."""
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
        f'<style>{STYLE}</style><div class="proof" dir="{"rtl" if words.right_to_left else "ltr"}">'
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
