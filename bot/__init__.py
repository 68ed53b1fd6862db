"""judgebot: answers and verdicts, worded for Discord and for a terminal."""

__version__ = "1.3.0"
