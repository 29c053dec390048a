"""One function for each command.

A problem is a catalogue name, the path of a TOML file, an inequality as text or in SymPy, or a
`Problem`. Keyword arguments give parameters their values, which are read exactly.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import sympy as sp

from . import files
from .errors import InputError, Undecidable, place, suggestion
from .loading import Source, resolve
from .paper import catalogue
from .paper.derived import Derived
from .problem import Problem, Values, plain
from .reading import settings
from .render.curves import short_name
from .results import Catalogue, Curve, FiniteTable, Report, Witness
from .solver.curve import Solution
from .solver.digits import decimal as certified
from .solver.evaluation import Undefined
from .solver.finite import table
from .solver.solve import solve

if TYPE_CHECKING:
    from matplotlib.figure import Figure

T = TypeVar("T")
FORMATS = ("pdf", "svg", "png")


def _read(values: Mapping[str, object], read: Callable[[object], T]) -> dict[str, T]:
    found = {}
    for name, value in values.items():
        with place(name):
            found[name] = read(value)
    return found


def problems() -> Catalogue:
    """The catalogue, by name."""
    return Catalogue({name: catalogue.problem(name) for name in catalogue.NAMES})


def derive(problem: Source, /, **values: object) -> Curve:
    """The asymptotic breakdown point, as an exact function of the parameters left free."""
    if "n" in values:
        raise InputError("a limit takes no n; `finite` gives m* at a sample size.")
    resolved, fixed = resolve(problem, values)
    return Curve(**vars(solve(resolved, _read(fixed, settings.exact))))


def latex(problem: Source, /, *, standalone: bool = False, **values: object) -> str:
    """The derived curve as LaTeX."""
    return derive(problem, **values).latex(standalone)


def finite(problem: Source, /, **values: object) -> FiniteTable:
    """Exact m* at the size `n`. Any value may be several, such as `range(10, 101)`."""
    resolved, fixed = resolve(problem, values)
    return FiniteTable(resolved, tuple(table(resolved, _read(fixed, settings.several))))


def witness(
    problem: Source, /, *, optimal: bool = False, scheme: str | None = None, **values: object
) -> Witness:
    """The smallest sample that breaks: of the problem's schemes, of one `scheme`, or of all."""
    from .paper import witnesses

    resolved, fixed = resolve(problem, values)
    if (
        resolved.name not in catalogue.NAMES
        or resolved.attacks != catalogue.problem(resolved.name).attacks
    ):
        raise witnesses.no_scheme("a problem of your own")
    found = witnesses.find(resolved.name, _read(fixed, settings.exact), optimal, scheme)
    return Witness(**vars(found))


def verify() -> Report:
    """The verdict on every claim of the supplement."""
    return _audit(Derived())


def _audit(derived: Derived) -> Report:
    from .paper.audit import claims

    return Report(tuple(claim.checked() for claim in claims(derived)), catalogue.RISING)


def check(path: str | os.PathLike[str]) -> Report:
    """The verdict on every claim in a problem file."""
    from .reading.problems import from_file

    problem, claims = from_file(Path(path), catalogue.problem)
    solved: dict[object, Solution] = {}

    def curve(variant: Problem, values: Values) -> Solution:
        if (key := (variant.parameters, *sorted(values.items()))) not in solved:
            solved[key] = solve(variant, values)
        return solved[key]

    with place(path):
        if not claims:
            raise InputError("there are no [[claims]] to check.")
        checked = tuple(claim.about(problem, curve).checked() for claim in claims)
    return Report(checked, [p.constant for p in problem.parameters if not p.integer])


def plot(*problems: Source, **values: object) -> Figure:
    """The curves of some problems. With `n`, their exact finite-sample points over them.

    A value goes to each problem that has the parameter; several values give several curves.
    """
    from .render import plots
    from .solver.series import series

    if not problems:
        raise InputError("name at least one problem to plot.")
    drawn, unused = [], set(values) - {"n"}
    for source in problems:
        known = ["n", *resolve(source, dict.fromkeys(values, 0))[0].names]
        problem, fixed = resolve(source, {key: v for key, v in values.items() if key in known})
        unused -= set(known)
        name = short_name(problem)
        drawn += series(problem, name, _read(fixed, settings.several))
    if unused:
        raise InputError(f"no problem here has a parameter '{min(unused)}'.")
    return plots.curves(drawn)


def figures(
    names: int | str | Iterable[int | str] = (),
    folder: str | os.PathLike[str] = "out/figures",
    formats: str | Sequence[str] = FORMATS,
) -> list[Path]:
    """Write the paper's figures (1 to 7, and "audit"; by default all). Returns their paths."""
    names = [names] if isinstance(names, int | str) else names
    formats = formats.split(",") if isinstance(formats, str) else formats
    files.check_writable(Path(folder))
    return files.write(_images(names, Path(folder), formats, Derived(), lambda _: None))


def save(draw: Callable[[], Figure], path: Path) -> None:
    """Write a figure in the format that the file's name ends with."""
    kind = _format(path.suffix.removeprefix("."))
    files.check_writable(path.parent)
    from .render.style import image

    files.write({path: image(draw(), kind)})


def _format(kind: str) -> str:
    if kind.strip().lower() not in FORMATS:
        raise InputError(f"'{kind}' is no format for a figure. Choose from: {', '.join(FORMATS)}.")
    return kind.strip().lower()


def _images(
    names: Iterable[int | str],
    folder: Path,
    formats: Sequence[str],
    derived: Derived,
    progress: Callable[[str], None],
) -> dict[Path, bytes]:
    from .paper.figures import NAMES, draw
    from .render.style import image

    chosen, kinds = [str(name) for name in names] or NAMES, [_format(kind) for kind in formats]
    for name in chosen:
        if name not in NAMES:
            raise InputError(f"there is no figure '{name}'. {suggestion(name, NAMES)}")
    found: dict[Path, bytes] = {}
    for name in chosen:
        stem = f"figure{name}" if name.isdigit() else f"figure-{name}"
        progress(f"drawing {stem}")
        figure = draw(name, derived)
        found |= {folder / f"{stem}.{kind}": image(figure, kind) for kind in kinds}
    return found


def reproduce(
    folder: str | os.PathLike[str] = "out", progress: Callable[[str], None] = lambda _: None
) -> Report:
    """Derive the catalogue, audit the paper, and write `derivations/` and `figures/`."""
    texts, pictures = Path(folder) / "derivations", Path(folder) / "figures"
    files.check_writable(texts, pictures)
    from .paper import derivations

    derived = Derived()
    for name in catalogue.NAMES:
        progress(f"deriving {name}")
        derived(name)
    progress("judging the claims")
    report = _audit(derived)
    progress("writing out the derivations")
    contents = {
        texts / name: text.encode() for name, text in derivations.files(derived, report).items()
    }
    written = files.write(contents | _images((), pictures, FORMATS, derived, progress))
    progress(f"wrote {len(written)} files into {texts} and {pictures}")
    return report


def decimal(expr: sp.Expr, digits: int = 30) -> str:
    """A real algebraic constant, correctly rounded to `digits` certified significant digits."""
    try:
        return certified(plain(expr, "the number"), digits)
    except Undefined:
        raise InputError(f"{expr} has no real value.") from None
    except Undecidable as error:
        raise InputError(f"no digits can be certified: {error}.") from None
