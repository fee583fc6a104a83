"""Finding z3, hearing it out, and surviving what a host program does meanwhile."""

import errno
import os
import shutil
import sys
from pathlib import Path

import pytest

import poster
from poster.files.targets import refuse_foreign
from poster.game import proofs, prover
from poster.game.prover import Prover
from poster.verify.run import Verifier
from tests.support.command import refusal_here, run, tool

ANSWERS = {"initial": "unsat", "inductive": "unsat", "one-winner": "unsat", "exact": "unsat", "control": "sat"}
HOST = """
import gc, os, signal, subprocess, sys, threading, poster

def render(name):
    poster.render(output=f"{name}.svg", appendix="none", paper="A4", **{"from": "xox/.o./.x."})

def refused():
    try:
        poster.render(output="no.pdf", paper="A7", columns=700)
    except poster.BadInput:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)  # z3 was started, and never heard out
        return True
"""
NO_PROCESS_IS_LEFT = """
try:
    sys.exit(f"left: {os.waitpid(-1, os.WNOHANG)}")
except ChildProcessError:
    pass
"""


def host(script):
    """A program that uses the library, in a process group of its own and with every warning an error."""
    program = sys.executable, "-X", "dev", "-W", "error", "-c", HOST + script
    assert not run(program=program, start_new_session=True).stderr


def install(monkeypatch, packages, programs, script="exit 0"):
    for path, text in ((Path(packages, "z3", "z3core.py"), ""), (Path(programs, "z3"), f"#!/bin/sh\n{script}\n")):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(0o755)
    monkeypatch.setattr(sys, "path", [packages])
    monkeypatch.setenv("PATH", str(Path("on-path").absolute()))


def test_two_solvers_agree_on_the_exported_obligations_and_only_our_own_are_replaced():
    run("verify", "--smt2", "new/proofs")
    scripts = list(Path("new/proofs").iterdir())
    assert all(proofs.definitions() in script.read_text() for script in scripts)
    for solver in ([prover.program()], [shutil.which("cvc5"), "--strict-parsing"]):
        assert {script.stem: tool(*solver, script).split()[0] for script in scripts} == ANSWERS
    refuse_foreign(scripts)
    Path("new/proofs/control.smt2").write_text("; mine\n")
    assert "control.smt2" in refusal_here("verify", "--smt2", "new/proofs")


@pytest.mark.parametrize(
    ("packages", "programs"),
    [
        ("venv/lib/python3.11/site-packages", "venv/bin"),
        ("venv/Lib/site-packages", "venv/bin"),
        ("AppData/Python/Python311/site-packages", "AppData/Python/bin"),
        ("target", "target/bin"),
        ("usr/lib/python3/dist-packages", "on-path"),
    ],
)
def test_z3_is_found_wherever_pip_puts_it(packages, programs, monkeypatch):
    install(monkeypatch, packages, programs)
    assert Path(prover.program()) == Path(programs, "z3").absolute()


@pytest.mark.parametrize(
    ("programs", "script", "message"),
    [
        ("elsewhere", "", "is missing.*z3-solver"),
        ("target/bin", "echo 'GLIBC_2.38 not found' >&2; exit 127", "status 127: GLIBC_2.38 not found"),
        ("target/bin", "kill -9 $$", "status -9: it said nothing"),
        ("target/bin", "echo 'what(): Resource temporarily unavailable'; exit 134", "no more processes.*ulimit"),
    ],
)
def test_a_z3_that_does_not_work_is_explained_and_can_be_mended(programs, script, message, solution, monkeypatch):
    verifier = Verifier(solution, Prover())
    with monkeypatch.context() as patch:
        install(patch, "target", programs, script)
        verifier.prover.start()
        with pytest.raises(poster.CheckFailed, match=message):
            verifier.report()
    assert not verifier.report().failures


def test_a_limit_on_processes_is_named_as_the_cause(solution, monkeypatch):
    def refuse(*_, **__):
        raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN))

    monkeypatch.setattr("subprocess.Popen", refuse)
    with pytest.raises(poster.CheckFailed, match=r"started \(Resource temporarily.*no more processes") as failure:
        Verifier(solution, Prover()).report()
    assert "Install" not in str(failure.value)


def test_z3s_own_error_is_passed_on(solution, monkeypatch):
    monkeypatch.setattr(proofs, "UNKNOWNS", proofs.UNKNOWNS + "(assert nonsense)")
    with pytest.raises(poster.CheckFailed, match="unknown constant nonsense"):
        Verifier(solution, Prover()).report()


def test_a_prover_that_is_dropped_ends_its_process():
    started = Prover()
    started.start()
    pid = started._started[os.getpid()]._process.pid
    del started
    with pytest.raises(ChildProcessError):
        os.waitpid(pid, os.WNOHANG)


def test_ctrl_c_while_z3_works_or_is_awaited_spoils_no_later_render():
    host(
        """
from poster.game import positions, prover
signal.signal(signal.SIGINT, signal.default_int_handler)
for owner, name in ((positions, "explore"), (subprocess.Popen, "wait")):
    real = getattr(owner, name)
    def interrupted(*_):
        setattr(owner, name, real)
        os.killpg(0, signal.SIGINT)
    setattr(owner, name, interrupted)
    try:
        render("first")
        sys.exit("not interrupted")
    except KeyboardInterrupt:
        pass
render("later")
gc.collect()
"""
        + NO_PROCESS_IS_LEFT
    )


def test_workers_forked_after_bad_input_can_render():
    host(
        """
import multiprocessing
assert refused()
with multiprocessing.get_context("fork").Pool(2) as pool:
    pool.map(render, "ab")
render("parent")
"""
    )


def test_a_program_that_ends_after_bad_input_is_not_warned():
    host("assert refused()")


def test_four_threads_can_start_at_once():
    host(
        """
from concurrent.futures import ThreadPoolExecutor
list(ThreadPoolExecutor(4).map(render, "abcd"))
gc.collect()
"""
        + NO_PROCESS_IS_LEFT
    )
