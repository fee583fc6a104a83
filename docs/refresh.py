"""Remakes the manual's table of settings and its pictures: make gallery"""

import random
import re
import shlex
import shutil
import subprocess
import sys
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import Page, expect, sync_playwright

import poster
from poster.design import presets
from poster.design.setting_types import STYLES
from poster.design.settings import COLOURINGS, SETTINGS, Design
from poster.design.themes import BUNDLED
from poster.design.toml_writer import toml
from poster.jobs.render import PosterDrawing
from poster.typeset.page import hotspots

DOCS = Path(__file__).resolve().parent
COMMAND = (sys.executable, "-m", "poster")
PDF_PIXELS = 4000
GAP = 12

Window = tuple[float, float, float, float]
"""Left, top, width and height, as shares of a picture."""


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page: Path) -> list[list[str]]:
    """The arguments of each ttt-poster command on a page, but for the one that never ends."""
    script = "".join(blocks(page, "sh")).replace("\\\n", "")
    lines = [shlex.split(line, comments=True) for line in script.splitlines()]
    return [words[1:] for words in lines if words[0] == "ttt-poster" and words[1] != "watch"]


def with_settings(text: str) -> str:
    """The text, with its table of settings made afresh."""
    head = "| Setting | Default | Meaning |\n|---|---|---|\n"
    before, after = text.split(head)
    rows = [
        f"| `{key}` | {'' if each.default is None else f'`{toml(each.default)}`'} | {each.description} |\n"
        for key, each in SETTINGS.items()
    ]
    return before + head + "".join(rows) + after[after.index("\n\n") + 1 :]


def shown(drawing: PosterDrawing) -> Image.Image:
    return Image.open(BytesIO(drawing.to_bytes("png")))


def printed(file: str, page: int = 0) -> Image.Image:
    sheet = pypdfium2.PdfDocument(file)[page]
    return sheet.render(PDF_PIXELS / max(sheet.get_size())).to_pil()


def close(image: Image.Image, window: Window) -> Image.Image:
    (left, top, across, down), (width, height) = window, image.size
    return image.crop((left * width, top * height, (left + across) * width, (top + down) * height))


def cells(drawing: PosterDrawing, name: str, across: int, down: int, before: tuple[float, float] = (0, 0)) -> Window:
    """Whole cells of a matrix from the named one on, with so many more to the left and above."""
    page = drawing.poster.page
    box = next(spot.box.moved(x, y) for _, spot, x, y in hotspots(page.items) if spot.id == name)
    width, height, (left, above) = box.width / page.width, box.height / page.height, before
    x, y = box.x / page.width - left * width, box.y / page.height - above * height
    return x, y, (left + across) * width, (above + down) * height


def save(name: str, height: int, *images: Image.Image) -> None:
    """The images in a row, at one height."""
    fitted = [ImageOps.contain(each.convert("RGB"), (9999, height), Image.Resampling.LANCZOS) for each in images]
    framed = [ImageOps.expand(each, 1, "#bbb") for each in fitted]
    row = Image.new("RGB", (sum(each.width + GAP for each in framed) - GAP, framed[0].height), "white")
    for index, image in enumerate(framed):
        row.paste(image, (sum(each.width + GAP for each in framed[:index]), 0))
    row.save(DOCS / "images" / f"{name}.webp", quality=80, method=6)


def gallery() -> None:
    default = poster.draw()
    whole, start = shown(default), cells(default, "B1", 4, 6, before=(1.45, 0.35))
    save("poster", 700, whole, close(whole, start))
    for name in presets.BUNDLED:
        save(f"preset-{name}", 760, shown(poster.draw(preset=name)))
    forms = default, poster.draw(children="list"), poster.draw(labels=False)
    save("children", 380, *(close(shown(each), cells(each, "Q10", 4, 3)) for each in forms))
    for name, key, values in (
        ("themes", "theme", BUNDLED),
        ("styles", "board_style", STYLES),
        ("colourings", "colour_by", [name for name in COLOURINGS if name != Design.colour_by]),
    ):
        drawings = [poster.draw(**{"colour_by": "value", key: value}) for value in values]
        across = 12 // len(drawings) if len(drawings) < 6 else 2
        save(name, 440, *(close(shown(each), cells(each, "G19", across, 3)) for each in drawings))
    for layout, detail in (
        ("connections", (0.33, 0.33, 0.22, 0.166)),
        ("rings", (0.4, 0.33, 0.3, 0.22)),
        ("strategy", (0.335, 0.681, 0.205, 0.146)),
    ):
        image = shown(poster.draw(layout=layout))
        save(f"layout-{layout}", 620, image, close(image, detail))


def follow(*pages: str) -> None:
    for page in pages:
        for arguments in commands(DOCS / page):
            subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)


def examples() -> None:
    """The pictures of what the manual's own examples write."""
    shutil.copytree(DOCS / "examples", "docs/examples")
    follow("presets.md", "recipes.md", "layouts.md", "figures.md")
    names: dict[str, Any] = {}
    random.seed(1)
    exec("".join(blocks(DOCS / "recipes.md", "python")), names)

    client, logo = printed("client.pdf"), close(printed("badge.pdf"), (0.58, 0.7, 0.42, 0.3))
    save("presets", 400, printed("wall.pdf"), printed("square.pdf"))
    save("recipe-frame", 620, *map(printed, ("river.pdf", "weave.pdf", "vortex.pdf")))
    save("recipe-class", 560, printed("why.pdf"), close(printed("play.pdf"), (0.02, 0.02, 0.96, 0.365)))
    save("recipe-sheets", 480, *(printed(file, page) for file in ("sheets.pdf", "aufgaben.pdf") for page in (0, 1)))
    save("recipe-client", 520, client, close(client, (0.02, 0.72, 0.461, 0.265)), logo)
    save("recipe-figures", 260, *map(printed, ("board.pdf", "game.pdf", "level.pdf")))
    save("recipe-preview", 420, Image.open("preview.png"))
    save("recipe-notebook", 800, shown(names["heat"]), shown(names["odds"]))
    save("excerpt", 520, printed("excerpt.pdf"), close(printed("traced.pdf"), (0, 0, 0.85, 0.34)))
    save("figure-tree", 320, printed("tree.pdf"))


def site(page: Page) -> None:
    poster.render(output="index.html")
    page.goto(f"{Path('index.html').absolute().as_uri()}#F2")
    page.wait_for_function("performance.getEntriesByName('interactive').length")
    save("site", 720, Image.open(BytesIO(page.screenshot())))


def studio(page: Page) -> None:
    command = [*COMMAND, "watch", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
            page.click("[data-preset=river]")
            expect(page.locator("#command")).to_contain_text("river", timeout=60_000)
            expect(page.locator(".picture:empty")).to_have_count(0, timeout=60_000)
            expect(page.locator("#desk")).to_have_attribute("aria-busy", "false", timeout=60_000)
            save("studio", 720, Image.open(BytesIO(page.screenshot())))
        finally:
            server.terminate()


def main() -> None:
    design = DOCS / "design.md"
    design.write_text(with_settings(design.read_text("utf-8")), "utf-8")
    with TemporaryDirectory() as folder, chdir(folder), sync_playwright() as playwright:
        gallery()
        examples()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screen in (site, studio):
            screen(browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce"))


if __name__ == "__main__":
    main()
