"""The tree's site and SVG, in which a board is drawn the same way up as the one that it grows from."""

import pytest
from PIL import ImageColor

import poster
from poster.export.svg.hotspots import AFTER, BEFORE, CHOSEN
from poster.game import rules
from tests.export.svg_specimens import picture
from tests.site.using import centre, click, frames, middle, position, search, shows_view, spots, take

TRAP = "x../.o./..x"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tree")
    poster.render(output=[folder / "index.html", folder / "tree.svg"], preset="tree")
    return folder


def test_the_site_opens_on_the_tree_and_its_boards_can_be_selected_and_played(open_in_both, folder):
    page = open_in_both((folder / "index.html").as_uri())
    shows_view(page, "tree")
    for spot in list(spots(preset="tree").values())[1::150]:
        click(page, middle(page, spot))
        assert position(page) == spot[0].data["cells"]
        assert (frames(page, "before"), frames(page, "after")) == (len(spot[0].before), len(spot[0].after))
        page.keyboard.press("Escape")
        page.keyboard.press("0")
    search(page, TRAP)
    assert "The corner trap" in page.inner_text("#landmark")
    page.click("[data-mode=play]")
    take(page, position(page).index("."))
    page.wait_for_function("() => /game=\\d\\d/.test(location.hash)")
    assert rules.level(position(page)) >= 2


def test_a_click_on_a_leaf_of_the_svg_lights_its_family(open_page, folder):
    def colours():
        shot = picture(page.screenshot()).convert("RGB")
        return {colour for _, colour in shot.getcolors(shot.width * shot.height)}

    page = open_page((folder / "tree.svg").as_uri(), 1300, 1900)
    page.evaluate("Object.assign(document.documentElement.style, { width: '1300px', height: '1830px' }) && 0")
    signals = set(map(ImageColor.getrgb, (CHOSEN, BEFORE, AFTER)))
    assert not signals & colours()
    click(page, centre(page, f"#{poster.board(TRAP, preset='tree').coordinate}"))
    page.mouse.move(1, 1)
    assert signals <= colours()
