"""The breakdown inequalities of the supplement (arXiv:2103.07198), at finite n.

An estimator breaks down when the sign-reversed coefficient has a strictly smaller loss than
the original one. Each inequality counts both losses under one outlier scheme, so its least
solution is an upper bound on the breakdown point.
"""

from collections.abc import Callable
from dataclasses import replace

import sympy as sp

from ..errors import InputError, suggestion
from ..problem import Attack, Binomial, Parameter, Problem, k, m, n

K, p, w = sp.symbols("K p w")
RISING = ["d"]  # The paper writes its sums in rising powers of d.
_TOP = Parameter("K", sp.Interval.Lopen(0, 1), fraction="d")
_WEIGHT = Parameter("w", sp.Interval.open(0, sp.oo), default=1)


def _dimension(least: int) -> Parameter:
    return Parameter("p", sp.Interval(least, sp.oo), integer=True)


def least(a: sp.Expr, b: sp.Expr) -> sp.Expr:
    """min(a, b), without SymPy's slow attempt to order them."""
    return sp.Min(a, b, evaluate=False)


def excess(a: sp.Expr) -> sp.Expr:
    """max(0, a)."""
    return sp.Max(0, a, evaluate=False)


def pairs(a: sp.Expr) -> sp.Expr:
    """The pairs among a points."""
    return Binomial(a, 2)


def touched(a: sp.Expr) -> sp.Expr:
    """The pairs within the top K that hold at least one of a outliers."""
    return pairs(a) + a * (K - a)


def loss(misclassified: sp.Expr, misranked: sp.Expr) -> sp.Expr:
    """The localized loss. Eq. 5-8 have the pair weight w = 1, and Eq. 4 has w = 2."""
    return 2 * (n - K) / n**2 * misclassified + w / (n * (n - 1)) * misranked


def _everything(budget: sp.Expr) -> Attack:
    """Spend the whole budget: one starting point, and an outlier on every axis."""
    return Attack("all", p <= budget - 1, budget)


def _axes(when: sp.Basic, budget: sp.Expr = n, sides: int = 1) -> tuple[Attack, ...]:
    """A starting point and k outliers along each axis; or else the whole budget."""
    return Attack("axes", when, 1 + sides * p * k), _everything(budget)


def _whole(*attacks: Attack, dimension: int | None = None) -> Problem:
    return Problem(attacks, (_dimension(dimension),) if dimension else ())


def _top(*attacks: Attack, dimension: int | None = None) -> Problem:
    weighted = [_WEIGHT] if any(attack.when.has(w) for attack in attacks) else []
    dimensions = [_dimension(dimension)] if dimension else []
    return Problem(attacks, (_TOP, *dimensions, *weighted), K)


def _reversed_loss() -> sp.Expr:
    """Under raise-left, the reversed sign misranks all clean pairs of the top K."""
    return loss(least(K - m, n - K), pairs(K - m))


def _hard() -> Problem:
    return _whole(Attack("drop-right", pairs(m) + m * (n - m) > pairs(n - m)))


def _hard_p() -> Problem:
    return _whole(*_axes(pairs(k + 1) > pairs(n - m)), dimension=2)


def _hard_compact() -> Problem:
    return _whole(Attack("corner", pairs(k + 1) > m * (n - m), 1 + p * k), dimension=1)


def _binary() -> Problem:
    clean = (sp.floor(n / 2) - k) * (sp.ceiling(n / 2) - k)
    return _whole(Attack("flip-ends", k * (n - k) > clean, 2 * k))


def _binary_p() -> Problem:
    return _whole(*_axes(k * (k + 1) > pairs(n - m), sides=2), dimension=2)


def _top_true() -> Problem:
    return _top(Attack("raise-left", _reversed_loss() < loss(least(m, n - K), touched(m))))


def _top_true_p() -> Problem:
    return _top(*_axes(_reversed_loss() < loss(m, pairs(k + 1)), K), dimension=2)


def _top_true_p_capped() -> Problem:
    return _top(*_axes(_reversed_loss() < loss(least(m, n - K), pairs(k + 1)), K), dimension=2)


def _top_pred() -> Problem:
    missed = least(m, n - K)
    return _top(
        Attack("raise-left", _reversed_loss() < loss(missed, 0)),
        Attack("drop-right", loss(least(K, n - K), pairs(K - m)) < loss(missed, touched(m))),
    )


def _top_pred_lemma() -> Problem:
    clean = pairs(K - m)
    return _top(
        Attack(
            "lemma",
            ((n + m >= 2 * K) & (loss(K - m, clean) < loss(m, 0)))
            | ((n + m < 2 * K) & (n - m >= K) & (loss(n - K, clean) < loss(m, touched(m))))
            | ((n - m <= K) & (clean < touched(m))),
        )
    )


def _top_pred_counted() -> Problem:
    missed = least(m, n - K)
    after_drop = loss(excess(least(K, n - m - K)), pairs(least(K, n - m)))
    return _top(
        Attack("raise-left", _reversed_loss() < loss(missed, touched(excess(m - n + K)))),
        Attack("drop-right", after_drop < loss(missed, touched(m))),
    )


def _top_pred_p() -> Problem:
    clean = pairs(K - m)
    short = (n + m >= 2 * K) & (loss(K - m, clean) < loss(m, 0))
    long = (n + m < 2 * K) & (loss(n - K, clean) < loss(m, pairs(k + 1)))
    return _top(*_axes(short | long, K), dimension=2)


# name: (inequality, title, source, provenance)
_ENTRIES: dict[str, tuple[Callable[[], Problem], str, str, str]] = {
    "hard": (_hard, "Hard ranking", "Lemma 2", "reconstructed"),
    "hard-p": (_hard_p, "Hard ranking in p dimensions", "Thm 2, Cor. 2", "printed"),
    "hard-compact": (
        _hard_compact,
        "Hard ranking on a compact space (built from the printed limit; lower orders are a guess)",
        "Ex. 2.3",
        "reconstructed",
    ),
    "binary": (_binary, "Binary and d-partite ranking", "Lemma 3", "reconstructed"),
    "binary-p": (_binary_p, "Binary ranking in p dimensions", "Thm 3, Cor. 4", "reconstructed"),
    "top-true": (_top_true, "Ranking on the true top K", "Lemma 4, Cor. 2.1", "reconstructed"),
    "top-true-p": (_top_true_p, "True top K in p dimensions", "Thm 4, Cor. 2.2", "reconstructed"),
    "top-true-p-capped": (
        _top_true_p_capped,
        "True top K in p dimensions, with at most n - K misclassified",
        "Thm 4, Lemma 4 iii",
        "ours",
    ),
    "top-pred": (
        _top_pred,
        "Ranking on the predicted top K, by the cheaper scheme",
        "Cor. 2.3",
        "reconstructed",
    ),
    "top-pred-lemma": (
        _top_pred_lemma,
        "Predicted top K, with the lemma's own case split",
        "Lemma 2.1",
        "printed",
    ),
    "top-pred-counted": (
        _top_pred_counted,
        "Predicted top K, with both schemes counted on samples",
        "Lemma 2.1",
        "ours",
    ),
    "top-pred-p": (
        _top_pred_p,
        "Predicted top K in p dimensions (without the case K > n - m, as in the corollary)",
        "Thm 2.1, Cor. 2.4",
        "printed",
    ),
    "weak": (
        lambda: _top(Attack("majority", m > K - m)),
        "Weak ranking",
        "Thm 5a",
        "reconstructed",
    ),
    "weak-p": (
        lambda: _top(Attack("replace-top", m >= K)),
        "Weak ranking in p dimensions",
        "Thm 5b",
        "reconstructed",
    ),
    "unbounded": (
        lambda: _whole(Attack("axes", m >= p + 1), dimension=1),
        "Unbounded ranking loss",
        "Cor. 3",
        "reconstructed",
    ),
    "unbounded-top": (
        lambda: _top(Attack("axes", m >= p + 1), dimension=1),
        "Unbounded ranking loss on the top K",
        "Cor. 5",
        "reconstructed",
    ),
    "unbounded-class": (
        lambda: _top(Attack("axes", m >= p), dimension=1),
        "Unbounded classification loss on the top K",
        "Cor. 5, Cor. 6",
        "reconstructed",
    ),
}
NAMES = tuple(_ENTRIES)


def problem(name: str) -> Problem:
    """The catalogue's problem of this name."""
    if name not in _ENTRIES:
        raise InputError(f"unknown problem '{name}'. {suggestion(name, NAMES)}")
    build, title, source, provenance = _ENTRIES[name]
    return replace(build(), name=name, title=title, source=source, provenance=provenance)


def provenance(name: str) -> str:
    """Whether a problem's inequality is printed, reconstructed or ours."""
    return _ENTRIES[name][3]
