"""The same call, in the words of other code: `add` for `enqueue`, or `getName()` for `name`."""

from __future__ import annotations

from coursework.bench.kit import MainClass
from coursework.bench.offers import ACCESSOR
from coursework.probe.calls import Call
from coursework.probe.members import Field, Method


def translated(call: Call, old: MainClass, new: MainClass) -> Call:
    """A call that the new class has no word for stays as it is, and fails when it is made."""
    if call.kind == "run" or old == new:
        return call
    if call.target == old.info.name:
        call = call._replace(target=new.info.name)
    if call.kind == "new":
        fits = any(each.takes(len(call.arguments)) for each in new.info.constructors)
        is_main = call.target == new.info.name
        return call._replace(arguments=new.opening[0].arguments) if is_main and not fits else call
    if role := dict(zip(old.roles, new.roles, strict=True)).get(call.name):
        return call._replace(name=role)
    member = counterpart(call, new)
    if member is None:
        return call
    kind = "call" if isinstance(member, Method) else "set" if call.arguments else "get"
    return call._replace(kind=kind, name=member.name)


def counterpart(call: Call, new: MainClass) -> Method | Field | None:
    if call.kind == "call" and (method := new.info.method(call.name, len(call.arguments))):
        return method
    attribute = match[2] if (match := ACCESSOR.match(call.name)) else call.name
    return new.info.setter(attribute) if call.arguments else new.info.getter(attribute)
