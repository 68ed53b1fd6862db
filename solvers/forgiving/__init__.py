"""Sentences, tables and pasted consoles: tried only where the plain reading fails."""
