"""Evaluates the SMT-LIB definitions that z3 reads, to check that they agree with the rules in Python.

Many cases are evaluated at once: bit n of each integer belongs to case n. Only the operators that `rules.smt2` uses are
known.
"""

import re
from collections.abc import Iterable
from functools import reduce
from itertools import chain, product
from operator import and_, or_, xor
from typing import Any, NamedTuple

from poster.game import rules
from poster.game.positions import Graph
from poster.game.rules import Cells

Value = tuple[int, ...]
"""A bit-vector's bits, lowest first, each across all the cases. A truth value has one."""


def parse(text: str) -> list[Any]:
    """Parse SMT-LIB text into nested lists of tokens."""
    open_lists: list[list[Any]] = [[]]
    for token in re.findall(r"[()]|[^\s()]+", re.sub(";.*", "", text)):
        if token == "(":
            open_lists.append([])
        else:
            item = open_lists.pop() if token == ")" else token
            open_lists[-1].append(item)
    return open_lists[0]


def functions(text: str) -> dict[str, tuple[list[str], Any]]:
    """Return the parameter names and the body of each `define-fun` in an SMT-LIB text."""
    defined = [command[1:] for command in parse(text) if command[0] == "define-fun"]
    return {name: ([parameter for parameter, _ in parameters], body) for name, parameters, _, body in defined}


def every_value(bits: int) -> Value:
    """Return a bit-vector that holds every number of this many bits at once, so that a formula can be tried on all.

    It is one integer for each bit. Bit n of each integer belongs to test case n, whose value is the number n.
    """
    value: Value = ()
    for bit in range(bits):
        half = 1 << bit
        value = (*(cases << half | cases for cases in value), (1 << half) - 1 << half)
    return value


def _add(first: Value, second: Value) -> Value:
    """Add two bit-vectors in all cases at once, dropping any overflow."""
    total, carry = [], 0
    for a, b in zip(first, second, strict=True):
        differ = a ^ b
        total.append(differ ^ carry)
        carry = a & b | differ & carry
    return tuple(total)


class Cases:
    """Evaluates SMT-LIB functions on `count` cases at once."""

    def __init__(self, defined: dict[str, tuple[list[str], Any]], count: int) -> None:
        self._defined, self.all = defined, (1 << count) - 1

    def where(self, predicate: str, *arguments: Value) -> int:
        """Evaluate the SMT-LIB function named `predicate` in every test case, and return case n's truth in bit n."""
        (truth,) = self.call(predicate, *arguments)
        return truth

    def call(self, function: str, *arguments: Value) -> Value:
        parameters, body = self._defined[function]
        return self._evaluate(body, dict(zip(parameters, arguments, strict=True)))

    def _evaluate(self, term: Any, scope: dict[str, Value]) -> Value:
        if isinstance(term, str):
            return scope.get(term) or self._literal(term)
        operator, *operands = term
        values = [self._evaluate(operand, scope) for operand in operands]
        match operator, values:
            case "and" | "bvand", _:
                return tuple([reduce(and_, bits) for bits in zip(*values, strict=True)])
            case "or" | "bvor", _:
                return tuple([reduce(or_, bits) for bits in zip(*values, strict=True)])
            case "bvadd", _:
                return reduce(_add, values)
            case "=", [first, second]:
                return (self.all ^ reduce(or_, map(xor, first, second)),)
            case "not", [[truth]]:
                return (self.all ^ truth,)
            case "=>", [[premise], [conclusion]]:
                return (self.all ^ premise | conclusion,)
            case "ite", [[condition], then, otherwise]:
                return tuple([b ^ (a ^ b) & condition for a, b in zip(then, otherwise, strict=True)])
            case ["_", "extract", high, low], [value]:
                return value[int(low) : int(high) + 1]
            case ["_", "zero_extend", more], [value]:
                return value + (0,) * int(more)
        return self.call(operator, *values)

    def _literal(self, token: str) -> Value:
        digits = {"true": "#b1", "false": "#b0"}.get(token, token).removeprefix("#b")
        return tuple([self.all if int(digit, 2) else 0 for digit in reversed(digits)])


DIGITS = [bytes.maketrans(b"XO.", digits) for digits in (b"100", b"010")]


class Agreement(NamedTuple):
    """Counts that compare what a definition admits with what the search found."""

    admitted: int
    found: int
    refused: int
    """How many of the cases that the search found are rejected by the definition."""

    @property
    def exact(self) -> bool:
        return self.admitted == self.found and not self.refused


def _marks(boards: Iterable[Cells]) -> tuple[Value, Value]:
    """Encode boards as two bit-vectors, of X's cells and of O's, with one case for each board."""
    text = "".join(boards).encode()
    crosses, noughts = (text.translate(digits) for digits in DIGITS)
    return tuple(int(crosses[cell::9], 2) for cell in range(9)), tuple(int(noughts[cell::9], 2) for cell in range(9))


class Definitions:
    """Compares the SMT-LIB definitions with the positions and moves that the search found."""

    def __init__(self, text: str, graph: Graph) -> None:
        self._defined, self._graph = functions(text), graph
        self._positions = _marks(graph)

    def wrong_sets(self) -> tuple[int, int]:
        """Try the SMT-LIB functions `line` (three in a row) and `count` (number of marks) on every set of cells.

        Return how many sets there are, and on how many either function disagrees with the rules in Python.
        """
        boards = list(map("".join, product("X.", repeat=9)))
        cases, (cells, _) = Cases(self._defined, len(boards)), _marks(boards)
        lines = int("".join(["1" if rules.result(board) == "X" else "0" for board in boards]), 2)
        digits = "".join([f"{rules.level(board):04b}" for board in boards])
        counts = [int(digits[place::4], 2) for place in reversed(range(4))]
        wrong = cases.where("line", cells) ^ lines
        for defined, true in zip(cases.call("count", cells), counts, strict=True):
            wrong |= defined ^ true
        return len(boards), wrong.bit_count()

    def invariant(self) -> Agreement:
        """Compare the boards that the SMT-LIB function `invariant` accepts with the positions that a game can reach.

        It is tried on every combination of a set of cells for X and a set for O.
        """
        pairs, found = every_value(18), len(self._graph)
        admitted = Cases(self._defined, 2**18).where("invariant", pairs[:9], pairs[9:])
        held = Cases(self._defined, found).where("invariant", *self._positions)
        return Agreement(admitted.bit_count(), found, found - held.bit_count())

    def move(self) -> Agreement:
        """Compare the moves that the SMT-LIB function `move` accepts with the legal moves.

        It is tried with an X and with an O on every cell of every position.
        """
        graph = self._graph
        x, o = _marks([board * len(moves) for board, moves in graph.items()])
        x2, o2 = _marks(chain.from_iterable(map(dict.values, graph.values())))
        found = sum(map(len, graph.values()))
        taken = tuple(map(xor, map(or_, x, o), map(or_, x2, o2)))
        held = Cases(self._defined, found).where("move", x, o, taken, x2, o2)
        return Agreement(self._admitted_moves(), found, found - held.bit_count())

    def _admitted_moves(self) -> int:
        size = len(self._graph)
        # The positions nine times over, each time with another cell to take.
        x, o = (tuple(sum(bits << cell * size for cell in range(9)) for bits in side) for side in self._positions)
        taken = tuple((1 << size) - 1 << cell * size for cell in range(9))
        cases = Cases(self._defined, 9 * size)
        by_x = cases.where("move", x, o, taken, tuple(map(or_, x, taken)), o)
        by_o = cases.where("move", x, o, taken, x, tuple(map(or_, o, taken)))
        return by_x.bit_count() + by_o.bit_count()
