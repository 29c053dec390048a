"""Results as JSON data. Exact values are strings that `sympy.sympify` reads."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from typing import Any

import sympy as sp

from ..checking.claims import Checked, Text
from ..problem import Problem, interval_text
from ..samples.witness import Breakdown
from ..solver.curve import BreakEven, Piece, Solution
from ..solver.digits import decimal
from ..solver.finite import Row
from ..solver.maximum import Maximum
from ..solver.radicals import RealRoot
from .curves import ascending
from .formulas import Exact, InPowers, Quoted, bound_variable
from .writers import Terminal

Data = dict[str, Any]


def _optional(value: object) -> str | None:
    return None if value is None else str(value)


def problems(entries: Iterable[Problem]) -> Data:
    """The catalogue."""
    return {
        "problems": [
            {
                "name": problem.name,
                "title": problem.title,
                "source": problem.source,
                "provenance": problem.provenance,
                "parameters": {
                    p.name: {
                        "range": interval_text(p.range),
                        "integer": p.integer,
                        "fraction": p.fraction,
                        "default": _optional(p.default),
                    }
                    for p in problem.parameters
                },
            }
            for problem in entries
        ]
    }


class _Writer:
    def __init__(self, rising: Collection[str], digits: int) -> None:
        self.formula, self.digits = Exact(rising), digits

    def exact(self, expr: sp.Expr | None) -> str | None:
        """None also for a root with symbols in its polynomial, which SymPy cannot express."""
        if expr is None or any(root.free_symbols for root in expr.atoms(RealRoot)):
            return None
        return self.formula(expr)

    def number(self, expr: sp.Expr | None, root: sp.Expr | None = None) -> Data | None:
        if expr is None:
            return None
        known = not expr.free_symbols and not expr.is_infinite
        figures = decimal(expr if root is None else root, self.digits) if known else None
        data: Data = {"exact": self.exact(expr), "decimal": figures}
        return data | ({"root": self.root(expr)} if isinstance(expr, RealRoot) else {})

    def root(self, root: RealRoot) -> Data:
        variable = bound_variable(root).name
        return {
            "polynomial": self.formula.polynomial(root),
            "variable": variable,
            "index": root.index,
        }

    def piece(self, piece: Piece) -> Data:
        implicit = isinstance(piece.bdp, RealRoot)
        return {
            "lower": self.number(piece.lower),
            "upper": self.number(piece.upper),
            "lower_closed": piece.lower_closed,
            "upper_closed": piece.upper_closed,
            "status": piece.status,
            "bdp": None if implicit else self.exact(piece.bdp),
            "c_star": None if implicit else self.exact(piece.c_star),
            "attack": piece.attack,
            "root": self.root(piece.bdp) if isinstance(piece.bdp, RealRoot) else None,
            "reason": piece.reason or None,
        }

    def point(self, point: BreakEven, variable: sp.Symbol) -> Data:
        return {
            "name": point.name,
            **(self.number(point.exact) or {}),
            "polynomial": self.formula(InPowers(point.polynomial, variable)),
            "kind": point.kind,
            "left": self.number(point.left),
            "right": self.number(point.right),
            "limit": self.exact(point.limit),
        }


def curve(solution: Solution, peak: Maximum | None, digits: int) -> Data:
    """A derived curve."""
    write = _Writer(ascending(solution), digits)
    return {
        "problem": solution.problem.name,
        "title": solution.problem.title,
        "provenance": solution.problem.provenance,
        "variable": _optional(solution.variable),
        "parameters": {name: str(value) for name, value in solution.values.items()},
        "status": solution.status,
        "pieces": [write.piece(piece) for piece in solution.pieces],
        "break_even": [write.point(point, solution.variable) for point in solution.break_even],
        "value": write.number(solution.value, solution.pieces[0].root),
        "maximum": peak
        and {"at": write.number(peak.at), "bdp": write.number(peak.bdp), "attained": peak.attained},
    }


def claims(checked: Iterable[Checked], rising: Collection[str]) -> Data:
    """Verdicts. A lone formula is exact; anything else is prose."""
    prose, write = Terminal(rising).text, _Writer(rising, 0)

    def content(text: Text) -> str | None:
        lone = len(text) == 1 and isinstance(text[0], sp.Expr | Quoted)
        return (lone and write.exact(text[0])) or prose(text) or None

    return {
        "claims": [
            {
                "id": c.id,
                "printed": content(c.claim.printed),
                "derived": content(c.finding.derived),
                "decimal": c.finding.decimal,
                "verdict": c.verdict,
                "evidence": prose(c.finding.evidence),
                "source": c.claim.source,
                "kind": c.claim.kind if c.verdict == "refuted" else None,
                "correction": content(c.claim.correction) if c.verdict == "refuted" else None,
                "assumes": c.claim.assumes or None,
                "command": c.claim.command or None,
            }
            for c in checked
        ]
    }


def _values(values: Mapping[str, Fraction | int]) -> Data:
    return {name: int(v) if v.denominator == 1 else str(v) for name, v in values.items()}


def finite(rows: Iterable[Row]) -> Data:
    """A table of m*."""
    return {
        "rows": [
            _values(row.values)
            | {"outliers": row.outliers, "fraction": _optional(row.fraction), "attack": row.attack}
            for row in rows
        ]
    }


def witness(found: Breakdown) -> Data:
    """A sample that breaks."""
    sample, sides = found.sample, {"original": found.counts(1), "reversed": found.counts(-1)}
    return {
        "problem": found.problem,
        "parameters": _values(found.values),
        "scheme": found.scheme,
        "optimal": found.exhaustive,
        "outliers": found.outliers,
        "inequality_outliers": found.predicted,
        **{
            key: getattr(sample, key).tolist() if sample else [] for key in ("x", "y", "is_outlier")
        },
        "loss_original": _optional(found.loss_original),
        "loss_reversed": _optional(found.loss_reversed),
        **{f"counts_{side}": counts and counts._asdict() for side, counts in sides.items()},
    }
