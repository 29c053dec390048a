"""The text files that `reproduce` writes: derivations, formulas, macros and the audit."""

from collections.abc import Sequence

from ..checking.claims import Checked
from ..render import curves, derivation, macros, verdicts
from ..render.document import Block, Heading
from ..render.writers import Markdown, Tex, standalone
from ..solver.maximum import maximum
from ..solver.steps import steps
from . import catalogue
from .derived import Derived
from .report import report

_DIGITS = 12


def files(derived: Derived, claims: Sequence[Checked]) -> dict[str, str]:
    """The contents of each file, by its name."""
    markdown, tex = Markdown(catalogue.RISING), Tex(catalogue.RISING)
    solved = [derived(name) for name in catalogue.NAMES]
    found: dict[str, str] = {}
    formulas: list[Block] = []
    for curve in solved:
        peak = maximum(curve)
        blocks = derivation.derivation(curve, steps(curve), peak, _DIGITS, typeset=True)
        found[f"{curve.problem.name}.md"] = markdown(blocks)
        formulas += [Heading(curves.title(curve.problem)), *curves.setting(curve)]
        formulas += curves.summary(curve, peak, _DIGITS, typeset=True)
    audit = list(report(claims))
    return found | {
        "formulas.tex": "% Needs amsmath.\n" + tex(formulas),
        "macros.tex": macros.macros(solved, claims),
        "verdicts.tex": "% Needs amsmath, booktabs and longtable.\n"
        + tex([verdicts.table(claims)]),
        "audit.md": markdown(audit),
        "audit.tex": standalone(tex(audit)),
    }
