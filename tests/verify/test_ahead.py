"""The command checks the game in a second process. That changes no result, and leaves nothing behind."""

import sys
from pathlib import Path

import pytest

from tests.support.command import QUICK, run_after

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is no second process.")

WHERE_IT_IS_CHECKED = """
import os, signal
from poster.verify import game
command, real = os.getpid(), game.check_game
def check_game(*arguments):
    if os.getpid() != command:
        {in_the_child}
    print("here" if os.getpid() == command else "ahead", flush=True)
    return real(*arguments)
game.check_game = check_game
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


def rendered(in_the_child="pass", then=""):
    prelude = WHERE_IT_IS_CHECKED.format(in_the_child=in_the_child) + then
    flags = "--from", "x../.o./..x", "--paper", "A2", "-o", "x.pdf"
    return run_after(prelude, "render", *flags, env={"SOURCE_DATE_EPOCH": "0"}).stdout, Path("x.pdf").read_bytes()


def test_the_game_is_checked_once_and_the_file_is_the_same_wherever_that_happens():
    where, pdf = rendered()
    assert where == "ahead\n"
    assert rendered(then=NO_FORKING) == ("here\n", pdf)
    assert rendered("os.kill(os.getpid(), signal.SIGKILL)") == ("here\n", pdf)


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
