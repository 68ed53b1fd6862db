"""What each judging site asks of a program, by the name of its group in the library."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Site:
    java_class: str  # the class that the site starts; "" if any will do
    runtimes: frozenset[str]  # those that it offers, by their names in languages/

    @property
    def has_pypy(self) -> bool:
        return "PyPy" in self.runtimes


_EVERYWHERE = frozenset({"C11", "C90", "CPython", "CommonJS", "ES module"})
_BAEKJOON = Site(
    "Main",
    _EVERYWHERE
    | {"C++11", "C++14", "C++17", "C++20", "C++23", "C++26"}
    | {"Java 8", "Java 11", "Java 15", "PyPy"},
)
_SITES = {
    "": replace(_BAEKJOON, java_class=""),  # for a program that is only run
    "swea": replace(_BAEKJOON, java_class="Solution"),
    "programmers": Site("", _EVERYWHERE | {"C++20", "Java 14"}),
}


def site_of(group: str) -> Site:
    """A group whose site we do not know, such as a club's own, follows Baekjoon."""
    return _SITES.get(group.lower(), _BAEKJOON)
