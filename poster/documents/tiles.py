"""A poster as sheets for a home printer, after a page that shows how to join them.

In a right-to-left language the words change sides. The poster does not, so the sheets keep their order and their cuts.
"""

from collections.abc import Sequence

from poster.fonts.library import Fonts
from poster.typeset.flow import as_read
from poster.typeset.geometry import Box, Path, circle, line, merged, rectangle
from poster.typeset.page import BLACK, PAPER_WHITE, Group, Inset, Item, Page, Shape
from poster.typeset.text import CENTRE, Style
from poster.typeset.tiling import MARGIN, MARK_ROOM, Tile, Tiling
from poster.typeset.units import INCH, MM
from poster.words.language import Words

HAIRLINE = 0.4
MARK_START = 0.6 * MM
MARK_END = MARK_ROOM - HAIRLINE / 2

# Marks are measured outwards from the picture's edge.
RING_CENTRE = 2 * MM
RING_RADIUS = 0.9 * MM

LABEL_SIZE = 7
LABEL_INSET = 2 * MM
LABEL_DROP = 2.8 * MM

EMS_A_SIDE = 58
"""The size of the guide page, in ems of its text, which so grows with the sheet. The lengths below are in those ems."""
TITLE_SIZE = 2.4
LEADING = 1.4
STEP_GAP = 0.5
STEP_INDENT = 1.6
GAP = 2
RULER_HEIGHT = 4
WORDS_SHARE = 0.44
"""The share of a landscape guide page's width that its words take."""
LARGEST_BADGE = 11


def tile_pages(poster: Page, tiling: Tiling, tiles: Sequence[Tile], fonts: Fonts, words: Words) -> list[Page]:
    """Return the pages to print at home: a guide to joining the sheets, and then one sheet for each tile."""
    sheets = [_sheet(poster, tiling, tile, number, fonts, words) for number, tile in enumerate(tiles, 1)]
    return [_guide(poster, tiling, tiles, fonts, words), *sheets]


def _sheet(poster: Page, tiling: Tiling, tile: Tile, number: int, fonts: Fonts, words: Words) -> Page:
    """Return the page for one tile: its part of the poster, its marks and a label that says where it goes."""
    picture, shown = (
        Box(MARGIN, MARGIN, box.width * tile.scale, box.height * tile.scale) for box in (tile.window, tile.shown)
    )
    marks = _marks(picture, shown, tile.column + 1 < tiling.columns, tile.row + 1 < tiling.rows)
    # The label is in the bottom margin, which stays on until the sheet is in its place.
    place = words("tiles.place", number=number, total=tiling.tiles, row=tile.row + 1, column=tile.column + 1)
    room = shown.shrunk(LABEL_INSET)
    label = Style(fonts.body, LABEL_SIZE, BLACK).within(room.width, place)
    under = as_read([label.line(place, room.x, picture.bottom + LABEL_DROP)], room.x + room.right, words.right_to_left)
    items = Inset(poster, tile.window, picture), marks, *under
    return Page(tiling.sheet.width, tiling.sheet.height, items)


def _marks(picture: Box, shown: Box, joined_right: bool, joined_below: bool) -> Shape:
    """Return the short lines in the margins of a home-printed sheet that show how to trim it and join it to the next.

    A plain line shows where to cut. One with a ring shows where the next sheet's cut edge should lie.
    """
    path: Path = ()
    for x, ringed in ((shown.x, False), (shown.right, joined_right)):
        for y, out in ((picture.y, -1), (picture.bottom, 1)):
            path += line((x, y + out * MARK_START), (x, y + out * MARK_END))
            if ringed:
                path += circle(x, y + out * RING_CENTRE, RING_RADIUS)
    for y, ringed in ((shown.y, False), (shown.bottom, joined_below)):
        for x, out in ((picture.x, -1), (picture.right, 1)):
            path += line((x + out * MARK_START, y), (x + out * MARK_END, y))
            if ringed:
                path += circle(x + out * RING_CENTRE, y, RING_RADIUS)
    return Shape(path, stroke=BLACK, width=HAIRLINE)


def _guide(poster: Page, tiling: Tiling, tiles: Sequence[Tile], fonts: Fonts, words: Words) -> Page:
    """Return the first page: the steps to follow, a ruler to check the printer's scale, and a map of the sheets."""
    sheet = tiling.sheet
    em = tiling.printed.area**0.5 / EMS_A_SIDE
    area = tiling.printed.shrunk(em)
    landscape = sheet.width > sheet.height
    column, right_side = area.cut_left(WORDS_SHARE * area.width, GAP * em) if landscape else (area, area)

    title = words("tiles.title", count=tiling.tiles, across=tiling.columns, down=tiling.rows)
    style = Style(fonts.display, TITLE_SIZE * em, BLACK).within(column.width, title)
    heading = style.line(title, column.x, column.y + style.size)
    _, rest = column.cut_top(style.size, GAP * em)
    steps, height = _numbered(_steps(tiling, tiles, words), rest, em, fonts, words)
    _, rest = rest.cut_top(height, em)
    ruler, below = rest.cut_top(RULER_HEIGHT * em, GAP * em)
    diagram = _map(poster, tiles, right_side if landscape else below, fonts, words)
    items = heading, *steps, *_ruler(ruler, sheet.metric, fonts, words), Group(tuple(diagram))
    return Page(sheet.width, sheet.height, tuple(as_read(items, sheet.width, words.right_to_left)))


def _steps(tiling: Tiling, tiles: Sequence[Tile], words: Words) -> list[str]:
    """Return the sentences that tell how to print, cut and join the sheets."""
    if tiling.tiles == 1:
        return [words("tiles.print"), words("tiles.trim-single")]
    overlaps = [tile.window.width - tile.shown.width for tile in tiles if tile.column + 1 < tiling.columns]
    overlaps += [tile.window.height - tile.shown.height for tile in tiles if tile.row + 1 < tiling.rows]
    least, most = (round(length * tiles[0].scale / MM, 1) for length in (min(overlaps), max(overlaps)))
    if least != most:
        overlap = words("tiles.overlaps", least=words.measure(least, 1), most=words.measure(most, 1))
    else:
        overlap = words("tiles.overlap", length=words.measure(most, 1)) if most else ""
    join = words.sentences_joined(words("tiles.join"), overlap)
    return [words("tiles.print"), words("tiles.cut"), join, words("tiles.trim")]


def _numbered(steps: Sequence[str], box: Box, em: float, fonts: Fonts, words: Words) -> tuple[list[Item], float]:
    """Draw the steps as a numbered list in a box. Return the items and the height that they take."""
    body, bold = Style(fonts.body, em, BLACK), Style(fonts.heading, em, BLACK)
    items: list[Item] = []
    y = box.y + body.cap_height
    for number, step in enumerate(steps, 1):
        items.append(bold.line(words("tiles.step-number", number=number), box.x, y))
        for each in body.wrap(step, box.width - STEP_INDENT * em):
            items.append(body.line(each, box.x + STEP_INDENT * em, y))
            y += LEADING * em
        y += STEP_GAP * em
    return items, y - box.y


def _ruler(box: Box, metric: bool, fonts: Fonts, words: Words) -> list[Item]:
    """Draw a ruler in centimetres or inches, by which the user can check that the printer did not scale the page."""
    unit, parts, most = (10 * MM, 10, 10) if metric else (INCH, 8, 4)
    units = max(1, min(most, int(box.width / unit)))
    em = box.height / RULER_HEIGHT
    path = line((box.x, box.y), (box.x + units * unit, box.y))
    for tick in range(units * parts + 1):
        x = box.x + tick * unit / parts
        length = 1.4 if tick % parts == 0 else 1 if 2 * tick % parts == 0 else 0.6
        path += line((x, box.y), (x, box.y + length * em))
    caption = words("tiles.ruler-metric" if metric else "tiles.ruler-inches", length=units)
    style = Style(fonts.body, 0.9 * em, BLACK).within(box.width, caption)
    numbers = [style.line(words.number(at), box.x + at * unit, box.y + 2.5 * em, CENTRE) for at in range(units + 1)]
    return [Group((Shape(path, stroke=BLACK, width=HAIRLINE), *numbers)), style.line(caption, box.x, box.bottom)]


def _map(poster: Page, tiles: Sequence[Tile], room: Box, fonts: Fonts, words: Words) -> list[Item]:
    """Draw the whole poster small, with the outline and number of each sheet on it."""
    scale = min(room.width / poster.width, room.height / poster.height)
    width, height = poster.width * scale, poster.height * scale
    box = Box(room.x + (room.width - width) / 2, room.y, width, height)
    cells = [Box(*(scale * each for each in tile.shown)).moved(box.x, box.y) for tile in tiles]
    radius = min(LARGEST_BADGE, 0.35 * min(min(cell.width, cell.height) for cell in cells))
    style = Style(fonts.heading, radius * 0.95, BLACK)
    badges: list[Item] = []
    for number, (x, y) in enumerate((cell.centre for cell in cells), 1):
        badges.append(Shape(circle(x, y, radius), fill=PAPER_WHITE, stroke=BLACK, width=radius / 12))
        badges.append(style.line(words.number(number), x, y + style.cap_height / 2, CENTRE))
    seams = merged(map(rectangle, cells))
    # Black on white, so that the lines show on a poster of any colour.
    lines = Shape(seams, stroke=PAPER_WHITE, width=1.8), Shape(seams, stroke=BLACK, width=0.6)
    return [Inset(poster, poster.trim, box), *lines, *badges]
