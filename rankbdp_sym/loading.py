"""From what a caller names as a problem, and the values given with it, to a `Problem`."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

import sympy as sp

from .errors import InputError, place
from .paper import catalogue
from .problem import Problem, interval_text
from .reading import settings
from .solver.curve import Solution

Source: TypeAlias = "str | os.PathLike[str] | Problem | sp.Basic"


class Condition(str):
    """Text that is an inequality, whatever it looks like."""


def resolve(source: Source, given: Mapping[str, object]) -> tuple[Problem, dict[str, object]]:
    """The problem, narrowed to any intervals among the values, and the other values."""
    problem, values = _problem(source, given), {}
    for name, value in given.items():
        if not settings.is_interval(value):
            values[name] = value
            continue
        with place(name):
            narrower = settings.interval(value)
        problem = _narrowed(problem, name, narrower)
    return problem, values


def _problem(source: Source, given: Mapping[str, object]) -> Problem:
    if isinstance(source, Problem):
        return source
    if isinstance(source, Solution):
        raise InputError("this is a derived curve; pass the problem that it came from.")
    is_condition = isinstance(source, Condition) or not isinstance(source, str | os.PathLike)
    if not is_condition and isinstance(source, str) and not _is_file(source):
        if source in catalogue.NAMES or not re.search(r"[<>=≤≥]|\\[lg]e", source):
            return catalogue.problem(source)
        is_condition = True
    from .reading import problems  # The catalogue needs no parser.

    if is_condition:
        return problems.from_condition(source, given)
    return problems.from_file(Path(source), catalogue.problem)[0]


def _is_file(text: str) -> bool:
    return text.lower().endswith(".toml") or (text not in catalogue.NAMES and os.path.exists(text))  # noqa: PTH110


def _narrowed(problem: Problem, name: str, interval: sp.Interval) -> Problem:
    parameters = list(problem.parameters)
    for i, parameter in enumerate(parameters):
        if parameter.constant == name:
            if not interval.is_subset(parameter.range):
                raise InputError(f"{name} must stay within {interval_text(parameter.range)}.")
            parameters[i] = replace(parameter, range=interval, default=None)
            return replace(problem, parameters=tuple(parameters))
    raise InputError(f"the problem has no parameter '{name}' that can take an interval.")
