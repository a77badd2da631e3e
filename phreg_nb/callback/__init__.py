"The fastai callback and the strength finder."

from . import finder  # noqa: F401 (it adds `Learner.ph_find`)
from .core import PHRegCallback

__all__ = ["PHRegCallback"]
