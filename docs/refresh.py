"""Remakes the manual's pictures, its page of settings and its table of file sizes: make gallery"""

import gzip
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

from PIL import Image
from playwright.sync_api import Page, expect, sync_playwright

import poster
from docs.pictures import DOCS, annotated, close, own_landmark, printed, row, save, shown, with_cut_line, write
from docs.settings_page import draw_samples, with_settings
from poster.design import presets

COMMAND = (sys.executable, "-m", "poster")
GIFT = ["all", "x.o/.x./..o=Where Dad always loses"]
"""The landmarks of the recipe for a gift."""
SIZES = (
    ("The default PDF: PDF/X-4, with its colour profile and the appendix", "pdf", {}, ""),
    ("The same as PDF/X-1a, without the appendix", "pdf", X1A := {"pdf_standard": "x1a", "appendix": "none"}, ""),
    ("The same again, with `--children list`", "pdf", X1A | {"children": "list"}, "77,164"),
    ("The tree as PDF", "pdf", {"preset": "tree"}, ""),
    ("The matrix as SVG", "svg", {}, ""),
    ("The connections as SVG", "svg", {"layout": "connections"}, "1,055,110"),
    ("The rings as SVG", "svg", {"layout": "rings"}, ""),
    ("The site", "html", {}, ""),
)
"""Each row of the table of sizes: its name, format and settings, and the size of the 2019 poster's file."""


def blocks(page: Path, language: str) -> list[str]:
    return re.findall(f"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


def commands(page: Path) -> list[list[str]]:
    """Return the arguments of each ttt-poster command on a page, except `watch`, which never ends."""
    script = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    in_the_text = re.findall(r"`(ttt-poster [^`]*)`", page.read_text("utf-8"))
    lines = [shlex.split(line, comments=True) for line in (*script, *in_the_text)]
    return [words[1:] for words in lines if words[0] == "ttt-poster" and words[1] != "watch"]


def with_sizes(text: str) -> str:
    """Return the page on performance, with its table of sizes measured afresh."""
    rows = ""
    for name, format, settings, published in SIZES:
        data = poster.draw(**settings).to_bytes(format)
        zipped = "" if format == "pdf" else f"{len(gzip.compress(data, 9)):,}"
        rows += f"| {name} | {len(data):,} | {zipped} | {published} |\n"
    return re.sub(r"(\| File \|.*\n.*\n)(?:\|.*\n)*", lambda table: table[1] + rows, text)


def gallery() -> None:
    """Draw the pictures that belong to no example."""
    default = poster.draw(dpi=200)
    save("poster", 900, shown(default))
    write("annotated", annotated(default))
    for name in presets.BUNDLED:
        save(f"preset-{name}", 900 if name == "tree" else 560, shown(poster.draw(preset=name)))
    for layout, detail in (
        ("connections", (0.33, 0.33, 0.22, 0.166)),
        ("rings", (0.4, 0.33, 0.3, 0.22)),
        ("strategy", (0.335, 0.681, 0.205, 0.146)),
    ):
        image = shown(poster.draw(layout=layout))
        save(f"layout-{layout}", 480, image, close(image, detail))
    tree = shown(poster.draw(preset="tree"))
    save("layout-tree", 480, tree, close(tree, (0.3, 0.36, 0.4, 0.26)))


def follow(*pages: str) -> None:
    for page in pages:
        for arguments in commands(DOCS / page):
            subprocess.run([*COMMAND, *arguments], check=True, stdout=subprocess.DEVNULL)


def on_a_shirt(file: str, colour: str) -> tuple[Image.Image, Image.Image]:
    """Return a transparent PNG laid over a colour, whole and close up."""
    design = Image.open(file)
    shirt = Image.alpha_composite(Image.new("RGBA", design.size, colour), design)
    return shirt, close(shirt, (0.35, 0.6, 0.25, 0.25))


def examples() -> None:
    """Run the manual's own examples, and make pictures of what they write."""
    shutil.copytree(DOCS / "examples", "docs/examples")
    follow("tutorial.md", "presets.md", "recipes.md", "layouts.md", "figures.md")
    names: dict[str, Any] = {}
    random.seed(1)
    exec("".join(blocks(DOCS / "recipes.md", "python")), names)

    gift, brand, client, upload = (
        printed("gift.pdf"),
        printed("brand.pdf"),
        printed("client.pdf"),
        Image.open("upload.jpg"),
    )
    named = own_landmark(poster.draw(preset="tree", paper="50x70cm", dedication="For Ines", landmarks=GIFT))
    save("tutorial", 560, printed("first.pdf"), printed("second.pdf"))
    save("presets", 320, printed("wide.pdf"), printed("square.pdf"))
    write("recipe-gift", row(460, [gift, close(gift, named)]), row(200, [close(gift, (0.1, 0.72, 0.8, 0.14))]))
    save("recipe-upload", 480, with_cut_line(upload, upload.width * 4 / 308))
    save("recipe-range", 460, printed("listing.pdf"), printed("range.pdf"))
    save("recipe-brand", 480, brand, close(brand, (0.5, 0.66, 0.5, 0.34)))
    logo = close(printed("badge.pdf"), (0.58, 0.7, 0.42, 0.3))
    save("recipe-client", 400, client, close(client, (0.02, 0.72, 0.461, 0.265)), logo)
    save("recipe-shirt", 340, *on_a_shirt("dark.png", "#23272f"), *on_a_shirt("light.png", "#e9e6df"))
    save("recipe-wall", 360, *(printed("wall.pdf", page) for page in range(4)))
    save("recipe-class", 380, printed("why.pdf"), printed("mono.pdf"), *(printed("aufgaben.pdf", n) for n in (0, 1)))
    save("recipe-figures", 220, *map(printed, ("board.pdf", "game.pdf", "level.pdf")))
    save("recipe-preview", 340, Image.open("preview.png"))
    save("recipe-notebook", 520, shown(names["heat"]), shown(names["odds"]))
    save("excerpt", 420, printed("excerpt.pdf"), close(printed("traced.pdf"), (0, 0, 0.85, 0.34)))
    save("figure-moves", 280, printed("moves.pdf"))


def site(page: Page) -> None:
    poster.render(output="index.html")
    page.goto(f"{Path('index.html').absolute().as_uri()}#F2")
    page.wait_for_function("performance.getEntriesByName('interactive').length")
    save("site", 640, Image.open(BytesIO(page.screenshot())))


def studio(page: Page) -> None:
    command = [*COMMAND, "watch", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
            page.click("[data-preset=tree]")
            expect(page.locator("#command")).to_contain_text("tree", timeout=60_000)
            expect(page.locator(".picture:empty")).to_have_count(0, timeout=60_000)
            expect(page.locator("#desk")).to_have_attribute("aria-busy", "false", timeout=60_000)
            save("studio", 640, Image.open(BytesIO(page.screenshot())))
        finally:
            server.terminate()


def screens() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for screen in (site, studio):
            screen(browser.new_page(viewport={"width": 1440, "height": 900}, reduced_motion="reduce"))


def pages() -> None:
    for name, refreshed in (("settings.md", with_settings), ("performance.md", with_sizes)):
        (DOCS / name).write_text(refreshed((DOCS / name).read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        for step in (pages, gallery, draw_samples, examples, screens):
            step()
