"""judgebot: the solvers' answers, worded for Discord and for a terminal."""

__version__ = "1.1.0"
