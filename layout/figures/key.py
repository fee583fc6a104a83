"""A line that names a figure's colours, where its verdicts and marks do not already."""

from poster.layout.figures.captioned import CaptionedBoards
from poster.notes.colour_key import as_bar, class_names, ramp
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item

# In ems.
SIDE = 2.0
NAME_GAP = 0.5
ENTRY_GAP = 1.6
DROP = 2.0
PITCH = 2.6
NARROWEST_BAR = 10

SAMPLE = "X...O...X"
BOLDNESS = 1.5


def colour_key(boards: CaptionedBoards, under: Box) -> Group:
    look, colouring, size = boards.look, boards.content.board_set.colouring, boards.size
    painter, style = look.painter(SIDE * size, BOLDNESS), boards.caption
    items: list[Item] = []
    x = y = 0.0
    if colouring.scale:
        bar = ramp(colouring.scale, look.theme, look.words)
        _, block = as_bar(look, bar, max(under.width, NARROWEST_BAR * size), style.size)
        items, y = list(block.draw()), block.height + size
    for kind, name in class_names(colouring, look.words).items():
        if kind not in boards.kinds:
            continue
        text = style.line(name, (SIDE + NAME_GAP) * size, (SIDE * size + style.cap_height) / 2)
        if x and x + text.bounds.right > under.width:
            x, y = 0, y + PITCH * size
        items.append(Group((*painter.board(SAMPLE, look.theme.swatches[kind]), text), x, y))
        x += text.bounds.right + ENTRY_GAP * size
    return Group(tuple(items), under.x, under.bottom + DROP * size, name="Key")
