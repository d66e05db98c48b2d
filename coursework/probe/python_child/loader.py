"""Importing their files, even a script that starts its dialog as it is imported."""

from __future__ import annotations
import __future__

import ast
import importlib.util
import os
import random
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from coursework.probe.python_child import DEFINITIONS


class Code:
    """Their files, and the modules that have been made from them. It is a finder for `import`."""

    def __init__(self, folder: str, units: dict[str, str]) -> None:
        self.folder = folder
        self.units = units
        self.files = {self.path_of(file): file for file in units.values()}
        self.trees = {path: parse(path) for path in self.files}
        self.modules: dict[str, ModuleType] = {}
        self.errors: list[BaseException] = []
        self._statements: dict[str, list[tuple[bool, CodeType]]] = {}
        self._is_running_program = False
        self._definitions_only = False
        self._path = list(dict.fromkeys([folder, *map(os.path.dirname, self.files), *sys.path]))
        sys.dont_write_bytecode = True
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        if any(map(opens_windows, self.trees.values())):
            forbid_windows()

    def path_of(self, file: str) -> str:
        return os.path.join(self.folder, *file.split("/"))

    def forget(self) -> None:
        # A file of theirs called queue.py hides the library's, as it does when they run it.
        theirs = {part for name in self.units for part in name.split(".")} | set(self.modules)
        for name in theirs - {*sys.builtin_module_names, "coursework", "os"}:
            sys.modules.pop(name, None)
        self.modules, self.errors = {}, []
        sys.path[:] = self._path
        random.seed(0)

    def load(self, definitions_only: bool) -> None:
        self.forget()
        self._is_running_program, self._definitions_only = False, definitions_only
        for name, file in self.units.items():
            path = self.path_of(file)
            if all(module.__file__ != path for module in self.modules.values()):
                spec = importlib.util.spec_from_file_location(name, path)
                assert spec
                module = importlib.util.module_from_spec(spec)
                sys.modules.setdefault(name, module)
                self.execute(module, path)

    def run_program(self, file: str) -> None:
        self.forget()
        self._is_running_program = True
        path = self.path_of(file)
        sys.argv[:] = [file]
        sys.path.insert(0, os.path.dirname(path))
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = path
        self.execute(main, path)

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin in self.files:
            spec.loader = Loader(name, spec.origin, self)
        return spec

    def execute(self, module: ModuleType, path: str) -> None:
        """Run a file. Once an import has been cut short, run only the definitions that are left."""
        self.modules[module.__name__] = module
        if path not in self._statements:
            self._statements[path] = statements(self.trees[path], path)
        definitions_only = self._definitions_only and not self._is_running_program
        for is_definition, statement in self._statements[path]:
            try:
                if is_definition or not definitions_only:
                    exec(statement, vars(module))
            except BaseException as error:
                if self._is_running_program:
                    raise
                # After the first, a missing name is most likely one that we skipped.
                if isinstance(error, Exception) and not definitions_only:
                    self.errors.append(error)
                definitions_only = True

    def is_theirs(self, cls: type) -> bool:
        return cls.__module__ in self.modules


class Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, code: Code) -> None:
        super().__init__(name, path)
        self._code = code

    def exec_module(self, module: ModuleType) -> None:
        self._code.execute(module, self.path)


def parse(path: str) -> ast.Module:
    with open(path, encoding="utf-8") as file:
        return ast.parse(file.read(), path)


def statements(tree: ast.Module, path: str) -> list[tuple[bool, CodeType]]:
    """Each statement of a file, compiled by itself, and whether it is a definition."""
    flags = compile(tree, path, "exec", dont_inherit=True).co_flags
    flags &= __future__.annotations.compiler_flag
    return [
        (isinstance(node, DEFINITIONS), compile(ast.Module([node], []), path, "exec", flags, True))
        for node in tree.body
    ]


def opens_windows(tree: ast.Module) -> bool:
    imports = (node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom))
    return any(name in ast.dump(node) for node in imports for name in ("tkinter", "turtle"))


def forbid_windows() -> None:
    """Windows and macOS have a display whatever the environment says."""
    with suppress(ImportError):
        tk: Any = importlib.import_module("_tkinter")

        def refuse(*_: object) -> None:
            raise tk.TclError("no display: the code is tested without windows")

        tk.create = refuse
