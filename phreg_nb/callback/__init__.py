"The fastai callback and the strength finder."

from .core import PHRegCallback

__all__ = ["PHRegCallback"]
