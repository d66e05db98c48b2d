"""Getting a Python submission ready. Its code is parsed here, but never run."""

from __future__ import annotations

import ast
import re
import warnings
from pathlib import Path, PurePosixPath

from coursework.probe.errors import BuildError
from coursework.probe.python_child import DEFINITIONS
from coursework.probe.sources import Build, first_name

NOT_OURS = "<submission>"
warnings.filterwarnings("ignore", module=NOT_OURS)  # such as for "\d" in one of their strings


def build(sources: dict[str, str], folder: Path) -> Build:
    result = Build(folder, {}, {}, [], {}, [])
    for file in sorted(sources, key=lambda file: (file.count("/"), len(file), file)):
        name = PurePosixPath(file).with_name(first_name(file) + ".py").as_posix()
        if name.casefold() in map(str.casefold, result.sources):
            result.notes.append(f"{file} was left out: it is another copy of {name}.")
            continue
        # A file gets its old name back only if their other files import it by that name.
        imported = re.compile(rf"^[ \t]*(from|import)\b.*\b{re.escape(first_name(file))}\b", re.M)
        if not any(map(imported.search, sources.values())):
            name = PurePosixPath(file).with_suffix(".py").as_posix()
        (folder / file).unlink()
        (folder / name).write_text(sources[file], "utf-8")
        result.sources[name] = sources[file]
        try:
            tree = ast.parse(sources[file], NOT_OURS)
            compile(tree, NOT_OURS, "exec", dont_inherit=True)
        except SyntaxError as error:
            result.errors.append(BuildError(name, error.lineno or 0, error.msg))
        except (ValueError, RecursionError, MemoryError):
            result.errors.append(BuildError(name, 0, "Python cannot read this file"))
        else:
            module = name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            result.units[module] = name
            if any(map(does_something, tree.body)):
                result.mains[name] = name
    return result


def does_something(statement: ast.stmt) -> bool:
    is_comment = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not is_comment and not isinstance(statement, DEFINITIONS)
