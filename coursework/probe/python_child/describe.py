"""Listing their classes and functions, in the form that `probe/members.py` reads."""

from __future__ import annotations

import ast
import inspect
from enum import Enum
from functools import cached_property
from types import FunctionType, MemberDescriptorType
from typing import Any

from coursework.probe.python_child.loader import Code

Description = dict[str, Any]
MACHINERY = ("_abc_impl", "_is_protocol", "_is_runtime_protocol", "_fields", "_field_defaults")


def find_classes(code: Code) -> dict[str, type]:
    """Their classes by name. Only the second of two with one name is called `module.Name`."""
    found: dict[str, type] = {}

    def search(namespace: Any, module: str) -> None:
        for cls in list(vars(namespace).values()):
            if isinstance(cls, type) and cls.__module__ == module and cls not in found.values():
                name = cls.__qualname__
                found[f"{module}.{name}" if name in found else name] = cls
                search(cls, module)

    for name, module in list(code.modules.items()):
        search(module, name)
    return found


def class_variables(cls: type) -> dict[str, object]:
    if issubclass(cls, Enum):
        return {}
    return {
        unmangled(name, cls): value
        for name, value in vars(cls).items()
        if not name.endswith("__")
        and name not in MACHINERY
        and not isinstance(value, type)
        and not hasattr(type(value), "__get__")
    }


def unmangled(name: str, cls: type) -> str:
    """ "__head" for what Python stores as "_Queue__head"."""
    if "__" in name:
        for base in cls.__mro__:
            if name.startswith(prefix := f"_{base.__name__.lstrip('_')}__"):
                return name[len(prefix) - 2 :]
    return name


def visibility(name: str) -> str:
    return "private" if name.startswith("_") and not name.endswith("__") else "public"


def type_text(annotation: object) -> str:
    if annotation is inspect.Parameter.empty:
        return ""
    text = annotation.__name__ if type(annotation) is type else str(annotation)
    return text.replace("typing.", "").replace("~", "")


def describe_function(name: str, function: Any, owner: str, skip: int, static: bool) -> Description:
    """`skip` is 1 if the first parameter is `self` or `cls`."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError, NameError):
        signature = inspect.signature(lambda *arguments: None)
    parameters = []
    for index, p in enumerate(signature.parameters.values()):
        if p.kind is p.VAR_POSITIONAL:
            parameters.append((f"*{p.name}", type_text(p.annotation), True))
        elif p.kind is p.VAR_KEYWORD:
            parameters.append((f"**{p.name}", type_text(p.annotation), True))
        elif index >= skip:
            parameters.append((p.name, type_text(p.annotation), p.default is not p.empty))
    return {
        "name": name,
        "parameters": parameters,
        "returns": type_text(signature.return_annotation),
        "visibility": visibility(name),
        "static": static,
        "owner": owner,
        "line": function.__code__.co_firstlineno if isinstance(function, FunctionType) else 0,
    }


def describe_functions(code: Code) -> list[Description]:
    """What can be called in each module: its own functions first, then such things as `Bot()`."""
    found = [
        describe_function(name, value, module_name, 0, True)
        for module_name, module in code.modules.items()
        for name, value in list(vars(module).items())
        if callable(value)
        and not isinstance(value, type)
        and type(value).__module__ != "typing"
        and (
            not inspect.isroutine(value)
            or inspect.ismethod(value)
            or value.__module__ == module_name
        )
    ]
    return sorted(found, key=lambda function: not function["line"])


def describe_class(name: str, cls: type, code: Code) -> Description:
    family = [base for base in cls.__mro__ if code.is_theirs(base)]
    methods: dict[str, Description] = {}
    for base in family:
        for key, member in vars(base).items():
            function = member.__func__ if isinstance(member, staticmethod | classmethod) else member
            if inspect.isfunction(inspect.unwrap(function) if callable(function) else None):
                skip = 0 if isinstance(member, staticmethod) else 1
                key = unmangled(key, base)
                static = function is not member
                description = describe_function(key, function, base.__name__, skip, static)
                methods.setdefault(key, description)
    made_by = methods.pop("__init__", None) or methods.pop("__new__", None) or {"parameters": []}
    kind = "enum" if issubclass(cls, Enum) else "abstract" if inspect.isabstract(cls) else "class"
    path = code.modules[cls.__module__].__file__ or ""
    return {
        "name": name,
        "file": code.files[path],
        "line": getattr(definition(cls, code), "lineno", 0),
        "kind": kind,
        "type_parameters": [type_text(p) for p in getattr(cls, "__parameters__", ())],
        "bases": [base.__name__ for base in cls.__mro__[1:-1] if base.__module__ != "typing"],
        "constructors": [{**made_by, "name": cls.__name__, "returns": ""}],
        "methods": list(methods.values()),
        "fields": describe_fields(family, code),
    }


def describe_fields(family: list[type], code: Code) -> list[Description]:
    own: dict[str, Description] = {}
    shared: dict[str, Description] = {}
    for cls in reversed(family):
        for name, annotation in assigned_fields(cls, code).items():
            own.setdefault(name, {"type": annotation})
        for name, member in vars(cls).items():
            if isinstance(member, property | cached_property):
                is_final = isinstance(member, property) and member.fset is None
                own[name] = {"property": True, "final": is_final}
            elif isinstance(member, MemberDescriptorType):
                own.setdefault(unmangled(name, cls), {})
        shared.update({name: {"static": True} for name in class_variables(cls)})
    return [
        {"name": name, "visibility": visibility(name), **details}
        for name, details in [*own.items(), *shared.items()]
    ]


def definition(cls: type, code: Code) -> ast.ClassDef | None:
    tree = code.trees[code.modules[cls.__module__].__file__ or ""]
    classes = (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef))
    return next((node for node in classes if node.name == cls.__name__), None)


def assigned_fields(cls: type, code: Code) -> dict[str, str]:
    """The names and annotations of what a class's methods assign to `self`, or it declares."""
    fields: dict[str, str] = {}
    is_record = hasattr(cls, "__dataclass_fields__") or issubclass(cls, tuple)
    for member in getattr(definition(cls, code), "body", []):
        if isinstance(member, ast.AnnAssign) and (is_record or member.value is None):
            if "ClassVar" not in (annotation := ast.unparse(member.annotation)):
                fields[ast.unparse(member.target)] = annotation
        elif isinstance(member, ast.FunctionDef) and member.args.args:
            if {"classmethod", "staticmethod"} & set(map(ast.unparse, member.decorator_list)):
                continue
            for node in ast.walk(member):
                target = node.target if isinstance(node, ast.AnnAssign) else node
                if (
                    isinstance(target, ast.Attribute)
                    and isinstance(target.ctx, ast.Store)
                    and ast.unparse(target.value) == member.args.args[0].arg
                ):
                    text = ast.unparse(node.annotation) if isinstance(node, ast.AnnAssign) else ""
                    fields.setdefault(target.attr, text)
    return fields
