"""Classes and their members, and finding them however their names are spelt."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

Names = str | tuple[str, ...]  # one name, or alternatives with the likeliest first


@lru_cache(maxsize=4096)
def plain(name: str) -> str:
    """One spelling for `getRow`, `get_row`, `GetRow` and "get row"."""
    return name.replace("_", "").replace(" ", "").replace("-", "").casefold()


def alternatives(names: Names) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else names


def either(names: Names) -> str:
    return " or ".join(alternatives(names))


class Parameter(NamedTuple):
    name: str
    type: str = ""
    optional: bool = False


class Method(NamedTuple):
    name: str
    parameters: tuple[Parameter, ...] = ()
    returns: str = ""
    visibility: str = "public"
    static: bool = False
    owner: str = ""  # the class that declares it, or the module of a function
    line: int = 0

    def takes(self, count: int) -> bool:
        """Whether it can be called with this many arguments."""
        needed = sum(not parameter.optional for parameter in self.parameters)
        names = [p.name for p in self.parameters if not p.name.startswith("**")]
        return needed <= count and (count <= len(names) or any("*" in name for name in names))


class Field(NamedTuple):
    name: str
    type: str = ""
    visibility: str = "public"
    static: bool = False
    final: bool = False
    property: bool = False


Member = TypeVar("Member", Method, Field)


def named(members: Iterable[Member], names: Names) -> Member | None:
    """The member with the first name that any has. An exact spelling wins, then a public one."""
    members = list(members)
    for name in alternatives(names):
        matches = [member for member in members if plain(member.name) == plain(name)]
        if matches:
            return min(matches, key=lambda m: (m.name != name, m.visibility == "private"))
    return None


def prefixed(prefixes: tuple[str, ...], names: Names) -> tuple[str, ...]:
    return tuple(prefix + name for name in alternatives(names) for prefix in prefixes)


class ClassInfo(NamedTuple):
    name: str
    file: str
    line: int
    kind: str  # "class", "interface", "abstract" or "enum"
    type_parameters: tuple[str, ...]
    bases: tuple[str, ...]
    constructors: tuple[Method, ...]
    methods: tuple[Method, ...]
    fields: tuple[Field, ...]

    @property
    def simple_name(self) -> str:
        return self.name.rpartition(".")[2]

    def method(self, names: Names, arguments: int | None = None) -> Method | None:
        return named((m for m in self.methods if arguments is None or m.takes(arguments)), names)

    def field(self, names: Names) -> Field | None:
        return named(self.fields, names)

    def getter(self, names: Names) -> Method | Field | None:
        """What an outsider would read a value with: a method, a property or a visible field."""
        methods = [m for m in self.methods if m.takes(0) and m.returns not in ("void", "None")]
        return named(visible(methods), prefixed(("get", "is", "has", ""), names)) or named(
            visible(self.fields), prefixed(("", "is", "has"), names)
        )

    def setter(self, names: Names) -> Method | Field | None:
        """What an outsider would change a value with."""
        methods = [method for method in self.methods if method.takes(1)]
        fields = [field for field in self.fields if not field.final]
        return named(visible(methods), prefixed(("set",), names)) or named(visible(fields), names)

    def statics(self) -> ClassInfo:
        """The class with only the members that need no object."""
        return self._replace(
            methods=tuple(method for method in self.methods if method.static),
            fields=tuple(field for field in self.fields if field.static),
        )


def visible(members: Iterable[Member]) -> list[Member]:
    return [member for member in members if member.visibility != "private"]


def read_method(data: dict[str, Any]) -> Method:
    return Method(**{**data, "parameters": tuple(Parameter(*p) for p in data["parameters"])})


def read_class(data: dict[str, Any]) -> ClassInfo:
    """A class as a child describes it."""
    return ClassInfo(
        name=data["name"],
        file=data["file"],
        line=data["line"],
        kind=data["kind"],
        type_parameters=tuple(data["type_parameters"]),
        bases=tuple(data["bases"]),
        constructors=tuple(map(read_method, data["constructors"])),
        methods=tuple(map(read_method, data["methods"])),
        fields=tuple(Field(**field) for field in data["fields"]),
    )
