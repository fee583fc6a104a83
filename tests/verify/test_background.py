"""The command checks the game and the picture in other processes. That changes no result, and leaves nothing behind."""

import sys
from pathlib import Path

import pytest

from tests.support.command import QUICK, run_after

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is no second process.")

WHERE_IT_IS_CHECKED = """
import os, signal
from poster.verify import game, layouts
command = os.getpid()
def watched(real):
    def check(*arguments):
        if os.getpid() != command:
            {in_a_child}
        os.write(1, b"here " if os.getpid() == command else b"forked ")
        return real(*arguments)
    return check
game.check_game, layouts.check_picture = watched(game.check_game), watched(layouts.check_picture)
"""
NO_BOARD_HAS_AN_O = """
from poster.components.board import BoardStyle
real = BoardStyle.letter
BoardStyle.letter = lambda self, mark, *rest, **more: real(self, "X", *rest, **more)
"""
NO_PROCESS_IS_LEFT = """
import atexit, os, time
from poster.game import positions
positions.explore = lambda: time.sleep(100)
@atexit.register
def look():
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        print("none left")
"""
NO_FORKING = "def fork(): raise BlockingIOError\nos.fork = fork"


def rendered(in_a_child="pass", then=""):
    prelude = WHERE_IT_IS_CHECKED.format(in_a_child=in_a_child) + then
    inks = "--inks", "PANTONE 172 C=0/73/87/0,navy", "--background", "PANTONE 7499 C=1/2/24/0"
    flags = "--from", "xo./.x./..o", "--paper", "A3", *inks, "--crop-marks", "-o", "x.pdf", "-o", "x.svg"
    done = run_after(prelude, "render", *flags, env={"SOURCE_DATE_EPOCH": "0"})
    return done.stdout.split(), Path("x.pdf").read_bytes(), Path("x.svg").read_bytes()


def test_the_game_and_the_picture_are_checked_once_and_the_files_are_the_same_wherever_that_happens():
    where, *files = rendered()
    assert where == ["forked", "forked"]
    assert rendered(then=NO_FORKING) == (["here", "here"], *files)
    assert rendered("os.kill(os.getpid(), signal.SIGKILL)") == (["here", "here"], *files)


def test_a_site_is_the_same_wherever_its_views_are_drawn():
    def site(prelude=""):
        done = run_after(WHERE_IT_IS_CHECKED.format(in_a_child="pass") + prelude, "render", *QUICK, "-o", "x.html")
        return sorted(done.stdout.split()), Path("x.html").read_bytes()

    where, html = site()
    assert where == ["forked"] * 3 + ["here"] * 2
    assert site(NO_FORKING) == (["here"] * 5, html)


def test_a_site_is_not_written_if_a_view_in_the_other_process_is_wrong():
    fault = "from poster.layout.rings import Rings\nRings.curve = lambda self, parent, child: ()"
    assert "nothing was written" in run_after(fault, "render", *QUICK, "-o", "x.html", status=1).stderr
    assert not list(Path().iterdir())


def test_a_file_that_was_begun_is_not_written_if_its_picture_is_wrong():
    assert "nothing was written" in run_after(NO_BOARD_HAS_AN_O, "render", *QUICK, "-o", "x.pdf", status=1).stderr
    assert not list(Path().iterdir())


def test_a_refusal_ends_the_second_process():
    assert run_after(NO_PROCESS_IS_LEFT, "render", "--paper", "24x36", status=2).stdout == "none left\n"


def test_ctrl_c_while_it_is_awaited_ends_the_second_process():
    interrupt = """
import signal
from poster.game.prover import Prover
signal.signal(signal.SIGALRM, signal.default_int_handler)
Prover.start = lambda _: signal.setitimer(signal.ITIMER_REAL, 0.05)
"""
    done = run_after(NO_PROCESS_IS_LEFT + interrupt, "render", *QUICK, "-o", "x.pdf", status=130)
    assert (done.stdout, done.stderr) == ("none left\n", "Interrupted.\n")
    assert not Path("x.pdf").exists()
