"""Verdicts and causes. Nothing here knows a particular problem."""
