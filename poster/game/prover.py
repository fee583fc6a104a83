"""Runs z3 on the proof obligations.

z3 runs as the program that z3-solver installs, not through its bindings. It then works on another core while Python
lays out the page, and it reads exactly what `verify --smt2` writes.
"""

import os
import re
import shutil
import subprocess
import sys
import weakref
from contextlib import suppress
from pathlib import Path

from poster.game import proofs
from poster.game.proofs import Answer, Obligation

TIMEOUT_SECONDS = 60
VERDICTS = ("sat", "unsat", "unknown")


Proof = tuple[str, tuple[Answer, ...]]
"""The version of z3, and its answers."""


class Prover:
    """Runs z3 in the background, and remembers its answers once they are all as expected.

    A run belongs to the process that started it, and then to the one caller who takes it. So threads need no lock, a
    forked child starts its own run, and an interrupted run is never reused.
    """

    def __init__(self) -> None:
        self.definitions = proofs.definitions()
        self._started: dict[int, _Run] = {}
        self._proved: Proof | None = None

    def start(self) -> None:
        """Start z3 without waiting for its answers."""
        if not self._proved and os.getpid() not in self._started:
            with suppress(OSError):  # `proof` tries again, and reports it
                self._started[os.getpid()] = _Run(self.definitions)

    def proof(self) -> Proof:
        """Wait for z3 and return its answers. Raise OSError if it cannot start, or CalledProcessError if it fails."""
        run = self._started.pop(os.getpid(), None)
        if self._proved:
            return self._proved
        _, answers = proof = (run or _Run(self.definitions)).finish()
        if all(verdict == asked.expected for asked, verdict, _ in answers):
            self._proved = proof
        return proof


def program() -> str:
    """Return the path of the z3 program, looking first where pip installs it and then on the PATH.

    With `pip --target`, its `bin` folder is inside the folder of packages. Otherwise `bin` is two folders above that on
    Windows, and three elsewhere.
    """
    sites = [Path(entry).absolute() for entry in sys.path if Path(entry, "z3", "z3core.py").is_file()]
    folders = [str(folder / "bin") for site in sites for folder in (site, *site.parents[1:3])]
    if found := shutil.which("z3", path=os.pathsep.join([*folders, *os.get_exec_path()])):
        return found
    raise FileNotFoundError


class _Run:
    """One z3 process that has been given all the obligations."""

    def __init__(self, definitions: str) -> None:
        self._asked = proofs.obligations(definitions)
        self._process = subprocess.Popen(
            # The finite-domain tactic suits these better than the default one.
            [program(), "-in", f"-T:{TIMEOUT_SECONDS}", "tactic.default_tactic=qffd"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            # Out of reach of Ctrl-C, which would turn its answers into "unknown".
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._end = weakref.finalize(self, _end, self._process)
        assert self._process.stdin
        scripts = "".join(f'{each.script}(echo "next")\n(reset)\n' for each in self._asked)
        with suppress(OSError), self._process.stdin as questions:  # if it has died, its output says why
            questions.write(f'(get-info :version)\n(echo "next")\n{scripts}(exit)\n')

    def finish(self) -> Proof:
        """Wait for z3 to end, and parse its answers."""
        assert self._process.stdout
        try:
            output = self._process.stdout.read()
            status = self._process.wait()
        finally:
            self._end()
        version, *replies = output.split("next\n")
        answers = tuple(map(_read, self._asked, replies[:-1]))
        if len(answers) < len(self._asked) or any(answer.verdict not in VERDICTS for answer in answers):
            said = [line for line in output.splitlines() if line not in ("next", *VERDICTS) and ":version" not in line]
            raise subprocess.CalledProcessError(status, self._process.args, "\n".join(said))
        return "".join(re.findall(r':version "(.*)"', version)), answers


def _end(process: "subprocess.Popen[str]") -> None:
    """Kill z3 and close its pipe. In a forked child no signal is sent, since the process belongs to the parent."""
    assert process.stdout
    process.kill()
    process.wait()
    process.stdout.close()


def _read(obligation: Obligation, reply: str) -> Answer:
    """Parse z3's reply to one obligation, including the board in its model if there is one."""
    # An error comes before the verdict, so it takes the verdict's place.
    verdict = reply.partition("\n")[0]
    sets = [bits[::-1] for bits in re.findall(r"#b([01]{9})", reply)]
    if verdict != "sat" or len(sets) != 2:
        return Answer(obligation, verdict, None)
    witness = "".join("X" if x == "1" else "O" if o == "1" else "." for x, o in zip(*sets, strict=True))
    return Answer(obligation, verdict, witness)
