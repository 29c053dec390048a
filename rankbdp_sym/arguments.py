"""The command line's arguments and help. Nothing heavy is imported here."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from . import __version__
from .errors import InputError, suggestion

_PROBLEM = """\
PROBLEM is a name from `rankbdp list`, or a .toml file. Values are read exactly:
d=0.7 is 7/10. With --when, the inequality may use n, m, K = floor(d*n) and
each name that is given a value; a='(0,1)' declares a free real."""

# name: (summary, options, examples)
_COMMANDS = {
    "reproduce": (
        "derive everything, audit the paper, write LaTeX and figures",
        ["folder"],
        ["", "-o results"],
    ),
    "list": ("show the catalogue of problems", ["json"], [""]),
    "derive": (
        "give the BDP and c* piece by piece, and the break-even points",
        ["problem", "digits", "steps", "json"],
        [
            "top-true",
            "top-true-p p=3 d=0.7 --digits 50",
            "hard-p --steps",
            "--when 'binomial(n-m, 2) < a*binomial(n, 2)' a='(0,1)'",
        ],
    ),
    "verify": ("judge the claims of the paper's supplement", ["json"], [""]),
    "check": (
        "judge the claims in a problem file; exit 1 unless all hold",
        ["file", "json"],
        ["qn.toml"],
    ),
    "latex": (
        "print a curve as LaTeX",
        ["problem", "standalone"],
        ["top-true", "qn.toml --standalone > qn.tex"],
    ),
    "figures": ("draw the paper's figures", ["figures"], ["", "5 6 7 -o figures --format pdf"]),
    "plot": (
        "draw any curves, with n=... also their finite-sample points",
        ["problem", "image"],
        ["top-pred top-pred-counted n=200 -o curves.pdf", "hard-p p=2..4 n=5..80 -o hard.png"],
    ),
    "finite": (
        "give the exact m*, the first number of outliers that breaks",
        ["problem", "json", "csv", "latex", "standalone"],
        ["top-true n=100 K=70", "top-true n=10..100:10 d=0.7 --csv", "hard n=10^18"],
    ),
    "witness": (
        "build the smallest sample that really breaks the estimator",
        ["problem", "samples", "json", "csv"],
        ["top-pred n=200 K=116", "top-pred n=8 K=7 --optimal", "hard n=30 -o sample.png"],
    ),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See `{self.prog} --help`.")


def _parser(name: str, **more: str) -> _Parser:
    return _Parser(
        prog=f"rankbdp {name}".strip(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
        **more,  # type: ignore[arg-type]
    )


def _overview() -> _Parser:
    commands = "\n".join(f"  {name:<10} {entry[0]}" for name, entry in _COMMANDS.items())
    examples = "\n".join(
        f"  rankbdp {name} {_COMMANDS[name][2][0]}".rstrip()
        for name in ("reproduce", "derive", "finite", "witness", "check")
    )
    parser = _parser(
        "",
        usage="rankbdp COMMAND [...]",
        description=f"Exact breakdown points from their inequalities.\n\ncommands:\n{commands}",
        epilog=f"examples:\n{examples}\n\n`rankbdp COMMAND --help` shows a command's options.",
    )
    parser.add_argument("--version", action="version", version=f"rankbdp {__version__}")
    return parser


def _command(name: str) -> _Parser:
    summary, options, examples = _COMMANDS[name]
    lines = "\n".join(f"  rankbdp {name} {example}".rstrip() for example in examples)
    description = f"{summary[0].upper()}{summary[1:]}." + f"\n\n{_PROBLEM}" * ("problem" in options)
    parser = _parser(name, description=description, epilog=f"examples:\n{lines}")
    add = parser.add_argument
    if "problem" in options:
        add("words", nargs="*", metavar="PROBLEM name=value", help="the problem, and its values")
        add("--when", metavar="INEQUALITY", action="append", default=[], help="in place of PROBLEM")
    if "file" in options:
        add("file", metavar="FILE", help="a problem file with [[claims]]")
    if "folder" in options:
        add("-o", "--output", metavar="DIR", default="out", help="where to write (default: out)")
    if "figures" in options:
        add("names", nargs="*", metavar="FIGURE", help="1 to 7, or audit (default: all)")
        add("-o", "--output", metavar="DIR", default="out/figures", help="default: out/figures")
        add("--format", default="pdf,svg,png", help="default: pdf,svg,png")
    if "image" in options:
        add("-o", "--output", metavar="FILE", required=True, help="a .pdf, .svg or .png file")
    if "digits" in options:
        add("--digits", type=int, default=30, metavar="N", help="certified digits (default: 30)")
    if "standalone" in options:
        add("--standalone", action="store_true", help="make the LaTeX a whole document")
    if "samples" in options:
        add("--optimal", action="store_true", help="search all tie-free samples (n up to 10)")
        add("--scheme", help="use this outlier scheme alone")
        add("-o", "--plot", metavar="FILE", help="draw the sample into a .pdf, .svg or .png file")
    helps = {
        "steps": "show the derivation",
        "json": "print JSON",
        "csv": "print CSV",
        "latex": "print a LaTeX table",
    }
    if outputs := [flag for flag in helps if flag in options]:
        group = parser.add_mutually_exclusive_group()
        for flag in outputs:
            group.add_argument(f"--{flag}", action="store_true", help=helps[flag])
    return parser


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """The arguments. Words are sorted into `problems` and `values`."""
    if not argv or argv[0].startswith("-"):
        _overview().parse_args(argv or ["--help"])
    name, *rest = argv
    if name not in _COMMANDS:
        raise InputError(f"unknown command '{name}'. {suggestion(name, _COMMANDS)}")
    for i in reversed(range(len(rest) - 1)):
        if rest[i] == "--when":  # An inequality may start with a minus sign.
            rest[i : i + 2] = [f"--when={rest[i + 1]}"]
    found = _command(name).parse_intermixed_args(rest)
    found.command, found.problems, found.values = name, [], {}
    for word in getattr(found, "words", []):
        if not (setting := re.fullmatch(r"\s*(\w+)\s*=(?!=)(.*)", word, re.DOTALL)):
            found.problems.append(word)
        elif setting[1] in found.values:
            raise InputError(f"{setting[1]} is given twice.")
        else:
            found.values[setting[1]] = setting[2]
    return found
