"""Correctly rounded decimals: mpmath finds the root, and a sign change proves its digits."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

import mpmath
import sympy as sp
from mpmath.libmp import numeral

from .. import limits
from ..errors import InputError
from .evaluation import SPARE, evaluator
from .naming import name, quotient
from .points import Point, Root

_BY_INTERVALS = 60


def check_digits(digits: int) -> None:
    """Refuse a number of digits that is out of range."""
    if not isinstance(digits, int) or not 1 <= digits <= limits.DIGITS:
        raise InputError(f"digits must be from 1 to {limits.DIGITS:,}, but it is {digits}.")


def decimal(expr: sp.Expr, digits: int = 30, values: Mapping[str, Fraction] | None = None) -> str:
    """An exact constant, correctly rounded to `digits` significant digits (ties to even)."""
    check_digits(digits)
    if expr.is_Rational:
        return _written(*_rounded(int(expr.p), int(expr.q), digits))
    exact = evaluator(expr, values=values)
    top, bottom = exact.value(expr)
    radicals = exact.point
    if len(radicals.chain) > 1 and digits <= _BY_INTERVALS:
        # The minimal polynomial of several radicals can be huge, and few digits do not need it.
        for _ in range(4):
            radicals.sharpen(digits * 2 + 16)
            if bounds := quotient(radicals.enclose(top), radicals.enclose(bottom)):
                low, high = (_rounded(end.numerator, end.denominator, digits) for end in bounds)
                if low == high:
                    return _written(*low)
    root = name(radicals, top, bottom, Point(radicals.ring), SPARE)
    bits, more = digits * 10 // 3 + 32, 64
    while not root.exact:
        if found := _enclosure(root, bits):
            centre, shift = found
            low, high = (_rounded(centre + step, 1 << shift, digits) for step in (-2, 2))
            if low == high:
                return _written(*low)
        else:
            for each in root.base.roots(root.poly, root.var):
                each.refine(more)
        bits, more = bits + more, 2 * more
    return _written(*_rounded(root.low.numerator, root.low.denominator, digits))


def approximate(expr: sp.Expr, values: Mapping[str, Fraction] | None = None) -> float:
    """An exact constant as a float."""
    return float(expr) if expr.is_infinite else float(decimal(expr, 20, values))


def _enclosure(root: Root, bits: int) -> tuple[int, int] | None:
    """(centre, shift) with the root proved to be within 2 of centre, in units of 2^-shift."""
    if root.low * root.high <= 0:
        return None
    rows = root.base.univariate(root.poly, root.var)[0]
    size = max(abs(root.low), abs(root.high))
    magnitude = size.numerator.bit_length() - size.denominator.bit_length()
    shift = bits + max(0, -magnitude)
    # Enough extra bits for the cancellation in Horner's rule; more after every failure.
    width = (root.high - root.low).denominator.bit_length()
    guard = max(abs(row) for row in rows).bit_length() + len(rows) * (abs(magnitude) + 1) + width
    centre = _newton(rows, (root.low + root.high) / 2, shift, guard)
    signs = [_proved_sign(rows, centre + step, shift, guard) for step in (-2, 2)]
    if signs != [-root.slope, root.slope]:
        return None
    # The sign change is the root's own if it overlaps the bracket and no other bracket.
    mine = [
        other.low * (1 << shift) <= centre + 2 and centre - 2 <= other.high * (1 << shift)
        for other in root.base.roots(root.poly, root.var)
    ]
    return (centre, shift) if mine[root.index] and sum(mine) == 1 else None


def _newton(rows: list[int], start: Fraction, shift: int, guard: int) -> int:
    """The root times 2^shift, by one Newton step at each doubling of the precision."""
    context = mpmath.mp.clone()  # The caller's precision is never touched.
    slope = [row * (len(rows) - 1 - i) for i, row in enumerate(rows[:-1])]
    ladder = [shift + 16]
    while ladder[-1] > 64 + 2 * guard:
        ladder.append(ladder[-1] // 2 + guard // 2 + 16)

    def derivative(x: Any) -> Any:
        with context.workprec(context.prec // 2 + guard):
            return context.polyval(slope, +x) or context.one

    context.prec = ladder[-1] + guard
    x = context.mpf(start.numerator) / start.denominator
    for bits in reversed(ladder):
        context.prec = bits + guard
        x = context.findroot(
            lambda y: context.polyval(rows, y),
            x,
            solver="newton",
            df=derivative,
            maxsteps=30 if bits == ladder[-1] else 1,
            verify=False,
        )
    return int(context.ldexp(x, shift))


def _proved_sign(rows: list[int], x: int, shift: int, guard: int) -> int:
    """The sign at x/2^shift from integer arithmetic with a bound on its rounding; 0 if unsure."""
    value, error, size = 0, 0, (abs(x) >> shift) + 1
    for row in rows:
        value = (value * x >> shift) + (row << shift + guard)
        error = error * size + 1
    return (value > error) - (value < -error)


def _rounded(top: int, bottom: int, digits: int) -> tuple[int, int]:
    """(mantissa, places): top/bottom is about mantissa/10^places, with `digits` digits."""
    if not top:
        return 0, 0
    places = digits - 1 - int((abs(top).bit_length() - bottom.bit_length() - 1) * 0.30103) + 1
    limit = _power_of_ten(digits)
    a, b = abs(top), bottom
    a, b = (a * _power_of_ten(places), b) if places >= 0 else (a, b * _power_of_ten(-places))
    binary = not b & b - 1  # A shift is far quicker than a long division.
    whole = a >> b.bit_length() - 1 if binary else a // b
    rest, unit = a & b - 1 if binary else a % b, b
    while whole >= limit:
        whole, digit = divmod(whole, 10)
        rest, unit, places = rest + digit * unit, unit * 10, places - 1
    whole += 2 * rest > unit or (2 * rest == unit and whole % 2 == 1)
    if whole == limit:
        whole, places = whole // 10, places - 1
    return whole if top > 0 else -whole, places


def _power_of_ten(exponent: int) -> int:
    return int(5**exponent) << exponent


def _written(mantissa: int, places: int) -> str:
    figures = integer_text(abs(mantissa))
    if places <= 0:
        body = figures + "0" * -places
    else:
        figures = figures.rjust(places + 1, "0")
        body = f"{figures[:-places]}.{figures[-places:]}"
    return "-" * (mantissa < 0) + body


def integer_text(number: int) -> str:
    """An integer in decimal, at any length; `str` stops at 4,300 digits."""
    return str(numeral(number, 10, size=abs(number).bit_length() * 3 // 10))
