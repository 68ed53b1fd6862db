"""What every reply is made from. Nothing here knows a problem, or discord.py."""
