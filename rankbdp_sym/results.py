"""What the public functions return: exact results that can print themselves."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, overload

import sympy as sp

from .checking.claims import Checked
from .errors import InputError
from .problem import Problem
from .reading.settings import exact
from .render import curves, data, rows, verdicts
from .render.document import Block
from .render.writers import Notebook, Terminal, Tex, standalone
from .samples.witness import Breakdown
from .solver.curve import Piece, Solution
from .solver.digits import check_digits
from .solver.finite import Row
from .solver.maximum import Maximum, maximum
from .solver.solve import solve
from .solver.values import piece_at, substituted

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Curve(Solution):
    """A breakdown point as an exact, piecewise function. Call it on numbers or on arrays."""

    @cached_property
    def maximum(self) -> Maximum | None:
        """The best tuning of the real parameter; None if there is none, or it is not known."""
        return maximum(self)

    def __call__(self, place: Any = None, /, **values: object) -> Any:
        """The BDP at `place`; `values` fixes the free integer, as in `curve(d, p=3)`.

        An exact number or a string gives a SymPy value, which is nan where no attack breaks or
        the curve is undecided. A float or an array gives floats, with nan also out of range.
        """
        place = values.pop(str(self.variable), None) if place is None else place
        fixed = self._fixed(values)
        if (place is None) != (self.variable is None):
            wanted = " and ".join(f"{p.constant}=..." for p in self.free) or "no value"
            raise InputError(f"this curve takes {wanted}.")
        if place is None or isinstance(place, int | Fraction | str | sp.Expr):
            at = {} if place is None else {str(self.variable): _constant(place)}
            bdp = self.piece_at(place, **values).bdp
            return sp.nan if bdp is None else substituted(bdp, {**fixed, **at})
        if self.integer and not fixed:
            raise InputError(f"floats need a value for {self.integer.name}.")
        if (key := tuple(fixed.items())) not in self._functions:
            from .solver.arrays import vectorised

            self._functions[key] = vectorised(
                solve(self.problem, {**self.values, **fixed}) if fixed else self
            )
        found = self._functions[key](place)
        return found if found.ndim else float(found)

    def piece_at(self, place: object, /, **values: object) -> Piece:
        """The piece that holds an exact `place`."""
        fixed = self._fixed(values)
        if self.variable is None:
            return self.pieces[0]
        if self.integer and not fixed and any(p.exact.free_symbols for p in self.break_even):
            raise InputError(f"the piece depends on {self.integer.name}; give it a value.")
        return piece_at(self, _constant(place), fixed)

    @cached_property
    def _functions(self) -> dict[object, Callable[[Any], Any]]:
        return {}

    def _fixed(self, values: dict[str, object]) -> dict[str, Fraction]:
        fixed = {name: exact(value) for name, value in values.items()}
        for name, value in fixed.items():
            if self.integer is None or name != self.integer.name:
                raise InputError(f"{name} is not a free integer parameter of this curve.")
            self.integer.check(value)
        return fixed

    def _blocks(self, digits: int, steps: bool, typeset: bool) -> list[Block]:
        check_digits(digits)
        if not steps:
            return list(curves.report(self, self.maximum, digits, typeset))
        from .render.derivation import derivation
        from .solver.steps import steps as retrace

        return derivation(self, retrace(self), self.maximum, digits, typeset)

    def text(self, digits: int = 30, steps: bool = False) -> str:
        """The pieces and break-even points as plain text; with `steps`, the whole derivation."""
        return Terminal(curves.ascending(self))(self._blocks(digits, steps, typeset=False))

    def latex(self, standalone: bool = False) -> str:
        """LaTeX to paste, which needs amsmath; or a whole document."""
        blocks = self._blocks(10, steps=False, typeset=True)
        return _document(Tex(curves.ascending(self))(blocks[not standalone :]), standalone)

    def to_json(self, digits: int = 30) -> dict[str, Any]:
        """The data that `rankbdp derive --json` prints."""
        check_digits(digits)
        return data.curve(self, self.maximum, digits)

    def __repr__(self) -> str:
        return self.text(10)

    def _repr_markdown_(self) -> str:
        return Notebook(curves.ascending(self))(self._blocks(10, steps=False, typeset=True))

    def _repr_latex_(self) -> str:
        return f"$${curves.cases(self, spelled=True)}$$"


def _constant(place: object) -> sp.Expr:
    if isinstance(place, sp.Expr) and not place.is_Float:
        if place.free_symbols:
            raise InputError(f"{place} is not a number; the formulas are in `pieces`.")
        return place
    return sp.Rational(exact(place))


def _document(body: str, whole: bool) -> str:
    return standalone(body) if whole else body


class Catalogue(dict[str, Problem]):
    """The problems of the paper, by name."""

    def to_json(self) -> dict[str, Any]:
        """The data that `--json` prints."""
        return data.problems(self.values())

    def __repr__(self) -> str:
        return Terminal()(rows.catalogue(self.values()))

    def _repr_markdown_(self) -> str:
        return Notebook()(rows.catalogue(self.values()))


@dataclass(frozen=True, repr=False)
class Report(Sequence[Checked]):
    """Claims with their verdicts. Index it by position or by a claim's id."""

    claims: tuple[Checked, ...]
    _rising: Sequence[str] = ()

    @overload
    def __getitem__(self, key: int | str) -> Checked: ...
    @overload
    def __getitem__(self, key: slice) -> Sequence[Checked]: ...
    def __getitem__(self, key: int | str | slice) -> Checked | Sequence[Checked]:
        return {c.id: c for c in self.claims}[key] if isinstance(key, str) else self.claims[key]

    def __len__(self) -> int:
        return len(self.claims)

    @property
    def confirmed(self) -> bool:
        """Whether every claim is confirmed."""
        return all(checked.verdict == "confirmed" for checked in self.claims)

    def to_json(self) -> dict[str, Any]:
        """The data that `--json` prints."""
        return data.claims(self.claims, self._rising)

    def __repr__(self) -> str:
        return verdicts.terminal(self.claims, Terminal(self._rising))

    def _repr_markdown_(self) -> str:
        return Notebook(self._rising)([verdicts.table(self.claims)])


@dataclass(frozen=True, repr=False)
class FiniteTable:
    """Exact m* at finite sample sizes. Iterate over it for the rows."""

    problem: Problem
    rows: tuple[Row, ...]

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def _blocks(self) -> list[Block]:
        return rows.finite(self.rows, self.problem.fraction)

    def csv(self) -> str:
        """The rows as CSV."""
        return rows.finite_csv(self.rows)

    def latex(self, standalone: bool = False) -> str:
        """A LaTeX table, which needs amsmath and booktabs; or a whole document."""
        return _document(Tex()(self._blocks()), standalone)

    def to_json(self) -> dict[str, Any]:
        """The data that `--json` prints."""
        return data.finite(self.rows)

    def __repr__(self) -> str:
        return Terminal()(self._blocks())

    def _repr_markdown_(self) -> str:
        return Notebook()(self._blocks())


class Witness(Breakdown):
    """The smallest sample that breaks an estimator, with both losses counted on it."""

    def csv(self) -> str:
        """The points as CSV."""
        return rows.sample_csv(self)

    def plot(self) -> "Figure":
        """The points, clean ones and outliers told apart."""
        from .render.plots import witness

        if self.sample is None:
            raise InputError("no sample breaks, so there is nothing to plot.")
        return witness(self, self.sample)

    def to_json(self) -> dict[str, Any]:
        """The data that `--json` prints."""
        return data.witness(self)

    def __repr__(self) -> str:
        return Terminal()(rows.witness(self))

    def _repr_markdown_(self) -> str:
        return Notebook()(rows.witness(self))
