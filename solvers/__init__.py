"""Three judge problems, solved with no I/O and nothing but the standard library."""

from solvers.text.errors import InputError

__all__ = ["InputError"]
