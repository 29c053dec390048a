"""Measure the package beside its peers: `python -m benchmarks [WORD ...]`.

Both sides of a row run alternately, and their answers must agree.
SymPy's cache, which also holds the solver's, is cleared before every run.
"""

import gc
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from statistics import median
from typing import Any

import mpmath
import numpy as np
from sympy.core.cache import clear_cache

import rankbdp_sym as rb

from . import qepcad

DIGITS = 100_000
RANKBDP = str(Path(sys.executable).with_name("rankbdp"))


@dataclass
class Row:
    """Our time over the peer's must not exceed `ratio`, nor our time `seconds`."""

    work: str
    ours: Callable[[], Any]
    peer_name: str
    peer: Callable[[], Any]
    agree: Callable[[Any, Any], bool]
    ratio: float
    repeats: int
    seconds: float = float("inf")


def process(*command: str) -> Callable[[], str]:
    return lambda: subprocess.run(command, capture_output=True, text=True, check=True).stdout


def by_hand(d: np.ndarray) -> np.ndarray:
    """The curve of top-true as one would write it, each piece on its own mask."""
    first, last = d <= (12 - 14**0.5) / 13, d > (4 + 2**0.5) / 7
    middle, out = ~(first | last), np.empty_like(d)
    a, b = d[first], d[middle]
    out[first] = 2 - a - np.sqrt(4 - 6 * a + 2.5 * a * a)
    out[middle] = 1 - np.sqrt(-1 + 4 * b - 2.5 * b * b)
    out[last] = d[last] * (1 - 0.5**0.5)
    return out


def plain_findroot() -> str:
    """d0 as the crossing of the two printed formulas."""
    with mpmath.workdps(DIGITS + 10):
        root = mpmath.findroot(
            lambda d: (
                1
                - d
                - mpmath.sqrt(4 - 6 * d + 5 * d**2 / 2)
                + mpmath.sqrt(-1 + 4 * d - 5 * d**2 / 2)
            ),
            mpmath.mpf("0.635"),
        )
        return mpmath.nstr(root, DIGITS, strip_zeros=False)


def rows() -> Iterator[Row]:
    curve, capped = rb.derive("top-true"), rb.derive("top-true-p-capped")
    importing = process(sys.executable, "-c", "import sympy")
    yield Row(
        "`top-true`, inside Python",
        lambda: rb.derive("top-true"),
        "QEPCAD B",
        lambda: qepcad.run("top-true"),
        lambda ours, peer: qepcad.agrees(peer, ours),
        1 / 3,
        15,
    )
    yield Row(
        "`top-true-p-capped`, whole process",
        process(RANKBDP, "derive", "top-true-p-capped"),
        "QEPCAD B",
        lambda: qepcad.run("top-true-p-capped", "+N8000000"),
        lambda ours, peer: ours == capped.text() and qepcad.agrees(peer, capped),
        1 / 2,
        7,
    )
    yield Row(
        "`rankbdp derive top-true`",
        process(RANKBDP, "derive", "top-true"),
        "`import sympy`",
        importing,
        lambda ours, _: ours == curve.text(),
        2,
        15,
    )
    yield Row(
        "`rankbdp --help`",
        process(RANKBDP, "--help"),
        "`import sympy`",
        importing,
        lambda ours, _: "reproduce" in ours,
        0.75,
        15,
    )
    yield Row(
        "d0 to 100,000 certified digits",
        lambda: rb.decimal(rb.derive("top-true").break_even[0].exact, DIGITS),
        "`mpmath.findroot`",
        plain_findroot,
        lambda ours, peer: ours == peer,
        1 / 20,
        3,
    )
    grid = np.linspace(1e-6, 1, 10**6)
    for order, d in (("ascending", grid), ("shuffled", np.random.default_rng(0).permutation(grid))):
        yield Row(
            f"a curve at 10^6 {order} points",
            lambda d=d: curve(d),
            "NumPy by hand",
            lambda d=d: by_hand(d),
            lambda ours, peer: np.allclose(ours, peer, rtol=1e-8, atol=0),
            1.5,
            21,
        )
    limit = Fraction(rb.decimal(curve("0.7")))

    def near_limit(*tables: rb.FiniteTable) -> bool:
        return all(
            abs(r.fraction - limit) < Fraction(3, r.values["n"]) for table in tables for r in table
        )

    def finite(n: int | range) -> Callable[[], rb.FiniteTable]:
        return lambda: rb.finite("top-true", n=n, d="0.7")

    yield Row("`finite` at n = 10^18", finite(10**18), "n = 1,000", finite(1000), near_limit, 3, 31)
    yield Row(
        "a table of 10,000 values of n",
        finite(range(10, 10_010)),
        "1,000 values",
        finite(range(10, 1_010)),
        lambda ours, peer: ours.rows[:1000] == peer.rows and near_limit(ours),
        12,
        7,
        seconds=5,
    )


def timed(work: Callable[[], Any]) -> tuple[float, Any]:
    clear_cache()
    gc.collect()
    start = time.perf_counter()
    answer = work()
    return time.perf_counter() - start, answer


def measure(row: Row) -> bool:
    runs = [(timed(row.ours), timed(row.peer)) for _ in range(row.repeats)]
    ours, peer = (median(run[side][0] for run in runs) for side in (0, 1))
    if not row.agree(runs[-1][0][1], runs[-1][1][1]):
        sys.exit(f"The answers differ: {row.work}")
    met = ours / peer <= row.ratio and ours <= row.seconds
    target = f"{row.ratio:.3g}" + (f", and {row.seconds} s" if row.seconds < float("inf") else "")
    report(
        row.work,
        f"{ours:.3g} s",
        f"{row.peer_name}, {peer:.3g} s",
        f"{ours / peer:.3g}",
        target,
        met,
    )
    return met


def reproduce() -> bool:
    times, sizes = [], []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as folder:
            start, quiet = time.perf_counter(), subprocess.DEVNULL
            child = subprocess.Popen(
                [RANKBDP, "reproduce", "-o", folder], stdout=quiet, stderr=quiet
            )
            _, child.returncode, usage = os.wait4(child.pid, 0)
            if child.returncode:
                sys.exit("reproduce failed")
        times.append(time.perf_counter() - start)
        sizes.append(usage.ru_maxrss * 1024 / 1e6)
    met = median(times) <= 15 and max(sizes) <= 500
    report(
        "`reproduce`", f"{median(times):.3g} s, {max(sizes):.0f} MB", "", "", "15 s, 500 MB", met
    )
    return met


def report(*cells: object) -> None:
    words = ({True: "met", False: "**missed**"}[c] if isinstance(c, bool) else c for c in cells)
    print("|", " | ".join(map(str, words)), "|", flush=True)


def main(words: list[str]) -> int:
    if not shutil.which("qepcad"):
        sys.exit("The benchmark needs QEPCAD B (Debian's package qepcad).")
    if mpmath.libmp.BACKEND != "python":
        sys.exit("The targets are for plain Python integers: uninstall gmpy2.")

    def wanted(work: str) -> bool:
        return not words or any(word in work for word in words)

    report("Work", "Ours", "Peer", "Ours / peer", "Target", "")
    report(*["---"] * 6)
    # First, since a child's peak memory starts from that of this process.
    met = [reproduce()] if wanted("reproduce") else []
    met += [measure(row) for row in rows() if wanted(row.work)]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
