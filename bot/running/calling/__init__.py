"""What it takes to call a function in somebody's source, short of running it.

heads.py finds the function, and declarations.py matches it with a `Signature`. c.py and
javascript.py join a source to its driver, which is in ../drivers/."""

from bot.running.calling.declarations import ANY, defined, fits, own_signature, template

__all__ = ["ANY", "defined", "fits", "own_signature", "template"]
