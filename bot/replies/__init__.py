"""Results and errors, worded as replies that fit Discord, without knowing discord.py."""
