"""Runs a program on an input. Nothing here knows a problem or decides a verdict.

    Program --languages/--> commands --a Jail--> Ended --endings.py--> Run

runner.py joins those steps. wasm/ is the other way to a `Run`, for Python alone."""
