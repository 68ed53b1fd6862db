"""How each language is built and run, as its judge does it: a module for each.

A source is saved as `program.*`. It is changed only within its lines or after its end,
so that every line keeps its number."""

from bot.running.languages import c, java, javascript, python

LANGUAGES = {
    "python": python.PYTHON,
    "c": c.C,
    "cpp": c.CPP,
    "java": java.JAVA,
    "javascript": javascript.JAVASCRIPT,
}
