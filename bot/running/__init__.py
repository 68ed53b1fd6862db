"""Runs a program on an input: with the person's own tools, or in the sandbox.

Nothing here chooses cases or decides a verdict; solvers/judging/trial.py does."""
