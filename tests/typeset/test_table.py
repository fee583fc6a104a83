from poster.fonts import library
from poster.typeset.flow import Column, table
from poster.typeset.page import BLACK, Text
from poster.typeset.text import Style

HEADINGS = "Name", "Remark", "Result"
ROWS = [("one", "short", "passed"), ("two", "a remark that is longer", "passed"), ("three", "middling long", "passed")]


def cells(width, rows=ROWS):
    style = Style(library.load().body, 10, BLACK)
    block = table([Column(style, style)] * 3, [HEADINGS, *rows], ROWS, width, BLACK)
    return {item.string: item.bounds for item in block.draw() if isinstance(item, Text)}


def test_with_room_nothing_wraps():
    assert cells(300).keys() == {*HEADINGS, *(cell for row in ROWS for cell in row)}


def test_only_the_longest_cell_wraps_when_that_is_enough():
    assert cells(300).keys() - cells(160).keys() == {"a remark that is longer"}


def test_a_narrow_table_keeps_its_words_whole_and_inside():
    narrow = cells(130)
    assert {word for text in narrow for word in text.split()} == {word for text in cells(300) for word in text.split()}
    assert max(box.right for box in narrow.values()) <= 130


def test_tables_with_one_sample_line_up():
    assert cells(300, ROWS[:1])["Result"] == cells(300)["Result"]
