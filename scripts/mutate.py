"""Breaks the rules on purpose, one place at a time, and lists the breaks that no test notices.

`python -m scripts.mutate [--count N] [--seed N] [--only WORD]`. It forks, so it needs Unix.
Mutation tools wrap functions, which numba cannot compile; this swaps a rule's code in place.
"""

import ast
import copy
import inspect
import os
import random
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

import pytest
import typer

import gunslick
from gunslick.core.rule import RULES

GAMES = ("slade", "showdown")
RULE_BOOK = tuple(f"gunslick.{game}.rules." for game in GAMES)
# The quick tests that state the rules. The rest may notice more, but would not say what is wrong.
TESTS = ("rules", "text/test_narration.py", "text/test_refusals.py")
QUIET = ["-q", "--no-header", "--tb=no", "--capture=no", "-p", "no:cacheprovider"]
SWAPS: dict[type[ast.AST], type[ast.AST]] = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Add: ast.Sub, ast.Sub: ast.Add,
}  # fmt: skip


class Break(NamedTuple):
    rule: Callable[..., Any]
    lines: range
    told: str
    broken: ast.AST  # the whole function


def mistakes(node: ast.AST) -> Iterator[ast.AST]:
    """What a careless hand might have written in place of this node."""
    match node:
        case ast.Compare(left, tests, others):
            for place, test in enumerate(tests):
                if swap := SWAPS.get(type(test)):
                    yield ast.Compare(left, [*tests[:place], swap(), *tests[place + 1 :]], others)
        case ast.BinOp(left, ast.Add() | ast.Sub() as sign, right):
            yield ast.BinOp(left, SWAPS[type(sign)](), right)
        case ast.BoolOp(joint, parts):
            for place in range(len(parts)):
                rest = parts[:place] + parts[place + 1 :]
                yield ast.BoolOp(joint, rest) if len(rest) > 1 else rest[0]
        case ast.If(_, _, otherwise):
            yield ast.If(ast.Constant(False), [ast.Pass()], otherwise)
        case ast.IfExp(_, either, other):
            yield from (either, other)
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Attribute(), *_]):
            yield ast.Pass()


def breaks(rule: Callable[..., Any]) -> Iterator[Break]:
    lines, first_line = inspect.getsourcelines(rule)
    tree: Any = ast.parse("".join(lines))
    tree.body[0].decorator_list = []
    for node in ast.walk(tree):
        for mistake in mistakes(node):
            was, now = (ast.unparse(each).partition("\n")[0] for each in (node, mistake))
            broken = copy.deepcopy(tree, {id(node): mistake})
            span = range(first_line + node.lineno - 1, first_line + node.end_lineno)
            yield Break(rule, span, f"{was}  ->  {now}", broken)


class Trial:
    """A pytest plugin. It notes which lines each test runs, and then tries the breaks on them."""

    def __init__(self, faults: dict[str, Break]) -> None:
        self.faults, self.missed = faults, 0
        self.lines: dict[CodeType, dict[pytest.Item, set[int]]] = {
            fault.rule.__code__: defaultdict(set) for fault in faults.values()
        }
        self.seconds: dict[pytest.Item, float] = {}

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Iterator[None]:
        def trace(frame: FrameType, *_: object) -> Any:
            if frame.f_code not in self.lines:
                return None
            self.lines[frame.f_code][item].add(frame.f_lineno)
            return trace

        started = time.process_time()
        sys.settrace(None if item in self.seconds else trace)
        try:
            return (yield)
        finally:
            sys.settrace(None)
            self.seconds[item] = time.process_time() - started

    @pytest.hookimpl(wrapper=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Iterator[None]:
        result = yield
        print()
        for place, fault in () if session.testsfailed else self.faults.items():
            if not self.is_noticed(fault):
                self.missed += 1
                print(place, flush=True)
        return result

    def is_noticed(self, fault: Break) -> bool:
        ran = self.lines[fault.rule.__code__]
        tests = [test for test, lines in ran.items() if not lines.isdisjoint(fault.lines)]
        if child := os.fork():
            return os.waitpid(child, 0)[1] != 0
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # A break may loop for ever.
        signal.setitimer(signal.ITIMER_VIRTUAL, 5 + sum(map(self.seconds.__getitem__, tests)))
        names = dict(fault.rule.__globals__)
        exec(ast.unparse(fault.broken), names)
        fault.rule.__code__ = names[fault.rule.__name__].__code__
        # One that runs much of the rule is the likeliest to be about it.
        for test in sorted(tests, key=lambda test: (-len(ran[test]), self.seconds[test])):
            test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
            if test.session.testsfailed:
                os._exit(1)
        os._exit(0)


def main(count: int = 300, seed: int = 1, only: list[str] | None = None) -> None:
    """`--only` keeps the breaks whose line of the report has such a word."""
    for game in GAMES:
        gunslick.new(game)
    faults = {
        f"{Path(*rule.__module__.split('.')[1:])}.py:{fault.lines[0]}: {fault.told}": fault
        for rule in RULES
        if rule.__module__.startswith(RULE_BOOK)
        for fault in breaks(rule)
    }
    places = sorted(place for place in faults if any(word in place for word in only or [""]))
    chosen = sorted(random.Random(seed).sample(places, min(count, len(places))))
    trial = Trial({place: faults[place] for place in chosen})
    files = [f"tests/{game}/{tests}" for game in GAMES for tests in TESTS]
    if pytest.main([*QUIET, *files], [trial]):
        raise SystemExit("The tests must pass before anything is broken.")
    print(f"The tests missed {trial.missed} of {len(chosen)} breaks, drawn from {len(places)}.")


if __name__ == "__main__":
    typer.run(main)
