"""Exact breakdown points, derived from their inequalities.

The names below are the public interface. They load on first use, so that importing the
package, and `rankbdp --help`, stay quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .errors import InputError

if TYPE_CHECKING:
    from .api import (
        check,
        decimal,
        derive,
        figures,
        finite,
        latex,
        plot,
        problems,
        reproduce,
        verify,
        witness,
    )
    from .problem import Attack, Parameter, Problem
    from .results import Curve, FiniteTable, Report, Witness

__version__ = "0.1.0"
__all__ = [
    "Attack",
    "Curve",
    "FiniteTable",
    "InputError",
    "Parameter",
    "Problem",
    "Report",
    "Witness",
    "check",
    "decimal",
    "derive",
    "figures",
    "finite",
    "latex",
    "plot",
    "problems",
    "reproduce",
    "verify",
    "witness",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name in __all__:
            for home in ("problem", "results", "api"):
                if name in (found := vars(import_module(f"{__name__}.{home}"))):
                    return found[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
