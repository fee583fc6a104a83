"""A line that names a figure's colours, where its verdicts and marks do not already."""

from poster.layout.figures.stamps import Stamps
from poster.typeset.geometry import Box
from poster.typeset.page import Group, Item

SELF_EVIDENT = ("value", "player")
# In ems.
SIDE = 2.0
NAME_GAP = 0.5
ENTRY_GAP = 1.6
DROP = 2.0
PITCH = 2.6
SAMPLE = "X...O...X"


def colour_key(stamps: Stamps, under: Box) -> list[Item]:
    look, colouring, size = stamps.scene.look, stamps.scene.board_set.colouring, stamps.size
    painter, style = look.painter(SIDE * size, boldness=1.5), stamps.caption
    items: list[Item] = []
    x, y = under.x, under.bottom + DROP * size
    for kind, name in colouring.classes:
        if kind not in stamps.kinds:
            continue
        told = look.words(f"colouring.{colouring.name}.{name}.name") if colouring.name else name
        text = style.line(told, (SIDE + NAME_GAP) * size, (SIDE * size + style.cap_height) / 2)
        if x > under.x and x + text.bounds.right > under.right:
            x, y = under.x, y + PITCH * size
        items.append(Group((*painter.board(SAMPLE, look.theme.swatches[kind]), text), x, y))
        x += text.bounds.right + ENTRY_GAP * size
    return items
