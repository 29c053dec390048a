"""The catalogue, finite tables and samples as document blocks and as CSV."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

import sympy as sp

from ..checking.claims import say
from ..checking.statements import where
from ..errors import printable
from ..problem import Problem, m
from ..samples.witness import Breakdown
from ..solver.finite import Row
from .document import Block, Entry, Paragraph, Table

_LEAST = sp.Symbol("m*")
_MEANING = say(
    "{} is the first number of outliers that breaks. Some authors report {}, the last that does "
    "not.",
    _LEAST,
    _LEAST - 1,
)
_LISTED_POINTS = 40


def _cells(row: Row, missing: str) -> list[str]:
    values = (*row.values.values(), row.outliers, row.fraction, row.attack)
    return [missing if value is None else str(value) for value in values]


def finite(rows: Sequence[Row], fraction: sp.Expr) -> list[Block]:
    """The table of m*, and what m* means."""
    cells = [[(cell,) for cell in _cells(row, "none")] for row in rows]
    header = [*map(sp.Symbol, rows[0].values), _LEAST, fraction.xreplace({m: _LEAST}), "attack"]
    return [Table(header, cells), Paragraph(_MEANING)]


def finite_csv(rows: Sequence[Row]) -> str:
    """The table of m*. Where nothing breaks, the last three fields are empty."""
    lines = ([*_cells(row, "")[:-1], _inert(row.attack or "")] for row in rows)
    return _csv([*rows[0].values, "outliers", "fraction", "attack"], lines)


def _inert(text: str) -> str:
    """Text that a spreadsheet does not take for a formula."""
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + printable(text)


def _csv(header: Sequence[str], lines: Iterable[Iterable[object]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows([header, *lines])
    return out.getvalue()


def _points(found: Breakdown) -> Iterable[tuple[int, int, bool]]:
    if (sample := found.sample) is None:
        return ()
    return zip(sample.x.tolist(), sample.y.tolist(), sample.is_outlier.tolist(), strict=True)


def sample_csv(found: Breakdown) -> str:
    """The points of a witness; `is_outlier` is 0 or 1."""
    return _csv(["x", "y", "is_outlier"], ((x, y, int(o)) for x, y, o in _points(found)))


def comparison(found: Breakdown) -> str:
    """How the sample's count stands to the inequality's."""
    if found.outliers == found.predicted:
        return "The inequality agrees."
    predicted = "no breakdown" if found.predicted is None else f"m* = {found.predicted}"
    return f"This differs from the inequality, which gives {predicted}."


def witness(found: Breakdown) -> Iterator[Block]:
    """A witness, with both losses."""
    at = say("{} at {}: ", found.problem, where(found.values))
    among = "all tie-free samples" if found.exhaustive else "the samples of the schemes"
    if found.sample is None:
        yield Paragraph(at + say("none of {} breaks it. {}", among, comparison(found)))
        return
    how = f"placed by the scheme {found.scheme}" if found.scheme else f"the fewest among {among}"
    count = f"{found.outliers} outlier{'s' * (found.outliers != 1)}"
    yield Paragraph(at + say("it breaks with {}, {}. {}", count, how, comparison(found)))
    rows = []
    for name, sign in (("original", 1), ("reversed", -1)):
        counts = found.counts(sign)
        assert counts
        rows.append(
            [(name,), *((str(c),) for c in counts), (sp.Rational(found.loss.value(counts)),)]
        )
    yield Table(["coefficient", "misclassified", "misranked", "loss"], rows)
    if found.loss.n > _LISTED_POINTS:
        yield Paragraph((f"The {found.loss.n:,} points are listed in the CSV and JSON output.",))
    else:
        points = [[(str(x),), (str(y),), ("outlier" * o,)] for x, y, o in _points(found)]
        yield Table(["x", "y", ""], points)


def catalogue(problems: Iterable[Problem]) -> Iterator[Block]:
    """Each problem with its source, provenance and parameters."""
    for problem in problems:
        names = ", ".join(problem.names) or "none"
        facts = f"{problem.source}; {problem.provenance}; parameters: {names}"
        yield Entry((problem.name,), [(problem.title,), (facts,)])
