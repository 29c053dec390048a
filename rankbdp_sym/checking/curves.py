"""Judge claims about a derived curve: formulas on a range, values, and break-even points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import sympy as sp

from ..errors import InputError, Undecidable
from ..problem import Values
from ..solver.curve import Piece, Solution
from ..solver.digits import approximate
from ..solver.evaluation import Undefined
from ..solver.proof import Assignment, counterexample
from .claims import Claim, Finding, Text, say, together
from .numbers import is_decimal, number
from .statements import value_at, where

_NAMES = {"bdp": "the BDP", "c_star": "c*"}


@dataclass(frozen=True)
class CurveClaim:
    """A claim that `quantity` (bdp, c_star or break_even) is `expr`, which was typed as `text`."""

    id: str
    quantity: str
    text: str
    expr: sp.Expr
    bounds: tuple[sp.Basic, ...]
    at: Values

    def about(self, solve: Callable[[Values], Solution]) -> Claim:
        """The claim, to be judged on the curve that `solve` gives for its values."""

        def judge() -> Finding:
            try:
                curve = solve(self.at)
            except InputError as error:
                raise InputError(f"{self.id}: {error}") from None
            if self.quantity == "break_even":
                return self._break_even(curve)
            if is_decimal(self.text):
                pieces = _meeting(curve, self.bounds)
                found = {getattr(piece, self.quantity) for piece in pieces}
                if len(found) == 1 and (only := found.pop()) is not None and not only.free_symbols:
                    return number(self.text, only)
            return formula(self.expr, curve, self.quantity, self.bounds)

        return Claim(
            self.id, (self.text if is_decimal(self.text) else self.expr,), judge, self._source()
        )

    def _source(self) -> str:
        at = ", ".join(f"{name} = {value}" for name, value in self.at.items())
        return self.quantity + f" at {at}" * bool(at)

    def _break_even(self, curve: Solution) -> Finding:
        if curve.variable is None:
            raise InputError(f"{self.id}: a break-even point needs a free real parameter.")
        findings = []
        for point in sorted(curve.break_even, key=lambda point: self._distance(point.exact, curve)):
            if is_decimal(self.text) and not point.exact.free_symbols:
                findings.append(number(self.text, point.exact))
                break
            claim = sp.Eq(self.expr, point.exact, evaluate=False)
            wrong = counterexample(claim, curve.free[:-1], values=curve.values)
            if wrong is None:
                return Finding("confirmed", (point.exact,), (f"It is {point.name}, exactly.",))
            findings.append(_mismatch(self.expr, point.exact, point.name, wrong, curve))
        found = (
            findings[0]
            if findings
            else Finding("refuted", (), ("The curve has no break-even point.",))
        )
        if found.verdict == "refuted" and curve.status == "undecided":
            raise Undecidable("part of the curve is undecided, and the point may lie there")
        return found

    def _distance(self, point: sp.Expr, curve: Solution) -> float:
        """How far the claim is from a point; with a free integer, at one of its values."""
        values = dict(curve.values)
        if curve.integer:
            values[curve.integer.name] = sp.floor(curve.integer.range.start) + 1
        try:
            return abs(approximate(self.expr - point, values))
        except (Undefined, Undecidable):
            return float("inf")


def _meeting(curve: Solution, given: Sequence[sp.Basic]) -> list[Piece]:
    """The pieces on which `given` holds somewhere."""
    return [
        piece
        for piece in curve.pieces
        if counterexample(
            sp.false, curve.free, [*piece.bounds(curve.variable), *given], curve.values
        )
        is not None
    ]


def formula(
    printed: sp.Expr, curve: Solution, quantity: str = "bdp", given: Sequence[sp.Basic] = ()
) -> Finding:
    """A formula for `bdp` or `c_star`, wherever `given` holds within the parameters' ranges."""
    findings = [
        _on_piece(printed, curve, piece, quantity, given) for piece in _meeting(curve, given)
    ]
    if not findings:
        raise Undecidable("its range holds no allowed value of the parameters")
    return together(*findings)


def _on_piece(
    printed: sp.Expr, curve: Solution, piece: Piece, quantity: str, given: Sequence[sp.Basic]
) -> Finding:
    if piece.status == "undecided":
        return Finding("unchecked", (), say("The curve is undecided there: {}.", piece.reason))
    derived = getattr(piece, quantity)
    claim = sp.false if derived is None else sp.Eq(printed, derived, evaluate=False)
    point = counterexample(claim, curve.free, [*piece.bounds(curve.variable), *given], curve.values)
    if point is None:
        proved = "Proved on its whole range." if curve.free else "Exact."
        return Finding("confirmed", (derived,), (proved,))
    if derived is None:
        why = "no attack breaks" if piece.status == "never" else "the cheapest attack has no steps"
        return Finding("refuted", (), say("{} {}.", _at(point, curve), why))
    return _mismatch(printed, derived, _NAMES[quantity], point, curve)


def _at(point: Assignment, curve: Solution) -> Text:
    everything = {**point, **curve.values}
    return say("At {},", where(everything)) if everything else ("As n grows,",)


def _mismatch(
    printed: sp.Expr, derived: sp.Expr, name: str, point: Assignment, curve: Solution
) -> Finding:
    true, claimed = (value_at(e, point, curve.values) for e in (derived, printed))
    if true == claimed:
        claimed = f"a value that differs by {value_at(printed - derived, point, curve.values)}"
    evidence = say("{} {} is {}, but the formula gives {}.", _at(point, curve), name, true, claimed)
    return Finding("refuted", (derived,), evidence)
