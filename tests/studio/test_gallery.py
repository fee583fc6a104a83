import io
from base64 import b64decode
from contextlib import chdir

import pytest
from PIL import Image

import poster
from poster.design import presets
from poster.design.settings import Design, load_design
from poster.design.toml_writer import record
from poster.studio.changes import apply
from poster.studio.gallery import PICTURES
from poster.studio.panel import readings
from tests.studio.studio import SMALL, choose, difference, drawn, read, shows, until
from tests.support.command import run_here, watching

ALIKE = 30
AS_PNG = """selector => {
  const image = document.querySelector(selector);
  const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 676 });
  canvas.getContext("2d").drawImage(image, 0, 0, 480, 676);
  return canvas.toDataURL();
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """The user's folder holds a module of our name, which must not be taken for ours."""
    folder = tmp_path_factory.mktemp("gallery")
    (folder / "poster.py").write_text("raise SystemExit")
    (folder / "design.toml").write_text(SMALL)
    with chdir(folder), watching("design.toml", "--port", "0") as (_, address):
        yield address


@pytest.fixture(scope="module")
def printed():
    return {name: Image.open(io.BytesIO(poster.draw(preset=name, dpi=20).to_bytes("png"))) for name in PICTURES}


def test_each_picture_is_what_its_preset_prints(open_in_both, address, printed):
    page = drawn(open_in_both(address))
    until(page, f"[...document.images].filter(image => image.naturalWidth).length == {len(PICTURES)}")
    for name in PICTURES:
        data = page.evaluate(AS_PNG, f"[data-preset={name}] img")
        shown = Image.open(io.BytesIO(b64decode(data.partition(",")[2])))
        assert min(printed, key=lambda other: difference(shown, printed[other])) == name
        assert difference(shown, printed[name]) < ALIKE


def test_a_click_gives_that_picture_and_keeps_my_words_and_paper(open_in_both, shared_address):
    page = drawn(open_in_both(shared_address, has_touch=True))
    assert page.evaluate("document.querySelector('#gallery :checked')") is None  # the file makes an excerpt
    for key, value in {"layout": "rings", "theme": "mono", "title": "Mine", "paper": "A2", "margin": "2cm"}.items():
        choose(page, key, value)
    shows(page, "#command", "--title Mine")
    page.click("[data-preset=weave]")
    shows(page, "#command", "--preset weave")
    weave = presets.settings("weave")
    assert [read(page, f"#set-{key}") for key in ("layout", "theme", "margin")] == [
        "matrix",
        weave["theme"],
        weave["margin"],
    ]
    assert [read(page, each) for each in ("#set-title", "#set-paper", "#gallery :checked")] == ["Mine", "A2", "weave"]
    choose(page, "theme", "mono")
    until(page, "!document.querySelector('#gallery :checked')")
    page.tap("[data-preset=weave]")
    until(page, "!command.textContent.includes('mono') && document.querySelector('#gallery :checked')")


@pytest.mark.parametrize("written", PICTURES)
def test_any_picture_replaces_that_of_any_file_and_flags(written):
    run_here("init", "mine.toml", "--preset", written, "--title", "Mine", "--paper", "A2")
    saved = load_design("mine.toml")
    assert readings(saved, {}, {})["preset"]["value"] == written
    own = {"title": "Mine", "paper": "A2", "credit": "Us", "landmarks": "x........=Here"}
    watch_flags = {"inks": "navy", "hide": "key", "credit": "Us", "landmarks": own["landmarks"]}
    for name in PICTURES:
        changed = apply(saved, watch_flags, {"preset": name})
        expected = load_design(None, {"preset": name, "appendix": changed.design.appendix, **own})
        assert record(load_design("mine.toml", changed.flags)) == record(changed.design) == record(expected)
        assert readings(saved, watch_flags, {"preset": name})["preset"]["value"] == name


def test_a_switch_can_undo_a_preset():
    found = readings(Design(), {}, {"preset": "weave", "labels": True})["labels"]
    assert (found["value"], found["start"]) == (True, False)


def test_the_poster_and_changes_do_not_wait_for_the_pictures(open_page, address):
    page, held = open_page("about:blank"), []
    page.context.route(
        "**/gallery/*", lambda route: held.append((route, "checks passed" in page.inner_text("#status")))
    )
    page.goto(address)
    drawn(page).fill("#set-title", "Mine")
    shows(page, "#command", "--title Mine")
    while not held:
        page.wait_for_timeout(20)
    assert [poster_was_there for _, poster_was_there in held] == [True]
