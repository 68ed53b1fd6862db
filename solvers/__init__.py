"""Three judge problems, and the judging of programs, with no I/O."""

from solvers.text.errors import InputError

__all__ = ["InputError"]
