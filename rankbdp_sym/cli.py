"""The `rankbdp` command: run what the arguments ask for, and turn failures into exit codes."""

import gc
import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

from .arguments import parse
from .errors import InputError, Undecidable, printable

BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        try:
            text, status = _run(parse(sys.argv[1:] if argv is None else argv))
            print(text, end="")
        finally:
            print(end="", flush=True)
    except (InputError, Undecidable) as error:
        _tell(f"error: {error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        _tell("interrupted")
        return INTERRUPTED
    except OSError as error:
        # Without this, Python would report the failure again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return PIPE_CLOSED
        _tell(f"error: {error}")
        return BAD_INPUT
    return status


def _tell(message: str) -> None:
    try:
        print(printable(message), file=sys.stderr, flush=True)
    except OSError:  # Progress that nobody reads is no reason to stop.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())


def _json(data: dict[str, Any]) -> str:
    return json.dumps(data, indent=2) + "\n"


def _shown(result: Any, args: Namespace) -> str:
    """A result in the format that the flags ask for."""
    if args.json:
        return _json(result.to_json())
    return str(result.csv() if getattr(args, "csv", False) else result)


def _run(args: Namespace) -> tuple[str, int]:
    if "sympy" not in sys.modules:
        # Importing makes many objects and no garbage, so the collector need never look at them.
        gc.disable()
        import_module(".api", __package__)
        gc.freeze()
        gc.enable()
    from . import api

    match args.command:
        case "reproduce":
            return str(api.reproduce(args.output, _tell)), 0
        case "list":
            return _shown(api.problems(), args), 0
        case "verify":
            return _shown(api.verify(), args), 0
        case "check":
            report = api.check(args.file)
            return _shown(report, args), 0 if report.confirmed else 1
        case "figures":
            paths = api.figures(args.names, args.output, args.format)
            return "".join(f"{printable(str(path))}\n" for path in paths), 0
    return _on_problem(args), 0


def _on_problem(args: Namespace) -> str:
    from . import api
    from .loading import Condition
    from .solver.digits import check_digits

    sources, values = [*args.problems, *map(Condition, args.when)], args.values
    if args.command == "plot":
        api.save(lambda: api.plot(*sources, **values), Path(args.output))
        return f"{printable(args.output)}\n"
    if len(sources) != 1:
        found = f"; found {', '.join(map(repr, sources))}" if sources else ""
        raise InputError(f"give one problem, or --when; values are written name=value{found}.")
    if args.command == "witness":
        if clash := {"optimal", "scheme"} & values.keys():
            raise InputError(f"--{min(clash)} is an option, not a parameter.")
        sample = api.witness(sources[0], optimal=args.optimal, scheme=args.scheme, **values)
        if args.plot:
            api.save(sample.plot, Path(args.plot))
        if args.csv and sample.outliers != sample.predicted:
            _tell(str(sample).split("\n\n")[0])
        return _shown(sample, args)
    if args.command == "finite":
        if args.standalone and not args.latex:
            raise InputError("--standalone goes with --latex.")
        table = api.finite(sources[0], **values)
        return table.latex(args.standalone) if args.latex else _shown(table, args)
    if args.command == "latex":
        return api.derive(sources[0], **values).latex(args.standalone)
    check_digits(args.digits)
    curve = api.derive(sources[0], **values)
    return _json(curve.to_json(args.digits)) if args.json else curve.text(args.digits, args.steps)
