"Feature-space reports and plots."

from typing import TYPE_CHECKING, Any

from .report import FeatureReport, diagnose

if TYPE_CHECKING:
    from .tracking import DiagnosticsCallback

__all__ = ["DiagnosticsCallback", "FeatureReport", "diagnose"]


def __getattr__(name: str) -> Any:
    # The callback is imported on first use, so that a report on arrays loads no fastai.
    if name != "DiagnosticsCallback":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .tracking import DiagnosticsCallback

    return DiagnosticsCallback
