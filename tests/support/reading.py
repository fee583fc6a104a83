"""Reading finished files back, with other people's parsers."""

import io
import re
from base64 import b64decode
from xml.etree import ElementTree

import numpy
import pikepdf
import pypdfium2
from PIL import Image

from tests.support.command import tool

SVG, XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"


def pdf_text(path, page=0):
    with pypdfium2.PdfDocument(path) as document:
        return " ".join(document[page].get_textpage().get_text_range().split())


def pdf_image(path, scale, page=0):
    with pypdfium2.PdfDocument(path) as document:
        return document[page].render(scale).to_pil().convert("RGB")


def pdf_boxes(path, page=0):
    with pikepdf.open(path) as document:
        return {
            name: [float(edge) for edge in document.pages[page][f"/{name}Box"]] for name in ("Media", "Bleed", "Trim")
        }


def pdf_page_count(path):
    with pikepdf.open(path) as document:
        return len(document.pages)


def assert_valid_pdf(path):
    tool("qpdf", "--check", path)
    assert (
        tool("gs", "-q", "-dBATCH", "-dNOPAUSE", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-sDEVICE=nullpage", path)
        == ""
    )


def pdf_paths(path):
    """Each painted path of page 1: its operators, points from the top left, CMYK, and whether it is filled."""
    with pikepdf.open(path) as document:
        page = document.pages[0]
        x, y, verbs, points, colours = 0, float(page.MediaBox[3]), "", [], {}
        for operands, operator in pikepdf.parse_content_stream(page, "cm m l c h re S f k K"):
            verb, values = str(operator), [float(each) for each in operands]
            if verb == "cm":
                x, y = x + values[4], y - values[5]
            elif verb in "kK":
                colours[verb] = tuple(round(100 * each) for each in values)
            elif verb == "re":
                left, top, across, down = values
                verbs, points = "mlllh", [(x + left, y - top), (x + left + across, y - top - down)]
            elif verb in "Sf":
                yield verbs, points, colours["K" if verb == "S" else "k"], verb == "f"
                verbs, points = "", []
            else:
                verbs += verb
                points += [(x + values[-2], y - values[-1])] if values else []


def svg_root(path):
    return ElementTree.parse(path).getroot()


def svg_boards(root):
    return [element for element in root.iter() if "data-cells" in element.attrib]


def svg_definitions(root):
    return {element.get("id"): element for element in root.find(f"{SVG}defs")}


def svg_properties(css):
    return dict(declaration.split(":", 1) for declaration in css.split(";") if declaration)


def svg_links(board):
    """Each link of a board: the middle of its area, and the id of the board that it leads to."""
    for link in board.iter(f"{SVG}a"):
        x, y, width, height = map(float, re.findall(r"\d*\.?\d+", link[0].get("d"))[:4])
        yield (x + width / 2, y + height / 2), link.get("href").split("-", 1)[1]


def svg_paths(element, definitions):
    """Each painted path in an element, with `use` followed: its operators, points, colour, and whether it is filled."""
    for child in element:
        painted = svg_properties(child.get("style", "")).items()
        colours = {name: value for name, value in painted if value.startswith("#")}
        if child.tag == f"{SVG}use" and (name := child.get(f"{XLINK}href")):
            yield from svg_paths([definitions[name[1:]]], definitions)
        elif child.tag == f"{SVG}g":
            yield from svg_paths(child, definitions)
        elif child.tag == f"{SVG}path" and (colour := colours.get("stroke") or colours.get("fill")):
            verbs, points, x, y = "", [], 0, 0
            for verb, numbers in re.findall(r"([a-z])([^a-z]*)", child.get("d")):
                steps = [float(each) for each in re.findall(r"-?[\d.]+", numbers)]
                verbs += {"h": "l", "v": "l", "z": "h", "s": "c"}.get(verb, verb)
                if steps:
                    dx, dy = {"h": (steps[0], 0), "v": (0, steps[0])}.get(verb, steps[-2:])
                    x, y = x + dx, y + dy
                    points.append((x, y))
            yield verbs, points, colour, "fill" in colours


def read_board(paths):
    """What the paths of one board show, by their geometry alone: each cell's mark, ink and ground, and the hints."""
    (lattice,) = [points for verbs, points, _, _ in paths if verbs == "mlmlmlml"]
    third = lattice[4][0] - lattice[0][0]
    left, top, side = lattice[0][0] - third, lattice[2][1] - third, 3 * third
    cells, inks, grounds, hints = ["."] * 9, {}, [None] * 9, []
    for verbs, points, colour, filled in paths:
        low, high = numpy.min(points, axis=0), numpy.max(points, axis=0)
        column, row = ((low + high) / 2 - (left, top)) * 3 // side
        cell = int(3 * row + column)
        if filled and high[0] - low[0] > side / 2:
            grounds = [colour] * 9
        elif verbs == "ml" and max(high - low) > side / 2:
            for x, y in (*points, (low + high) / 2):
                grounds[int(3 * ((y - top) // third) + (x - left) // third)] = colour
        elif filled or verbs == "ml":
            hints.append(cell)
        elif high[0] - low[0] < side / 2:  # not the lattice, nor the frame of the start
            cells[cell], inks[cell] = {"mlml": "X", "mcccch": "O"}[verbs], colour
    return {"cells": "".join(cells), "inks": inks, "grounds": grounds, "hints": hints}


def difference(first, second, blur=4):
    """The mean and the greatest difference in grey, 0–255, once antialiasing is averaged out."""
    size = min(first.width, second.width), min(first.height, second.height)
    a, b = (numpy.asarray(each.convert("L").crop((0, 0, *size)).reduce(blur), float) for each in (first, second))
    return abs(a - b).mean(), abs(a - b).max()


def screenshot(page, scale=1):
    """Of Chromium. It is barely compressed: on a whole poster, Playwright spends its time on that."""
    page.evaluate("document.fonts.ready")
    clip = {} if scale == 1 else {"clip": {"x": 0, "y": 0, "scale": scale, **page.viewport_size}}
    taken = page.context.new_cdp_session(page).send("Page.captureScreenshot", {"optimizeForSpeed": True, **clip})
    return load_image(io.BytesIO(b64decode(taken["data"])))


def load_image(source):
    with Image.open(source) as image:
        image.load()
    return image
