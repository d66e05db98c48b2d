"""The rules of docs/architecture.md, checked against the source."""

import ast
import functools
import graphlib
import re
import sys
import unittest

from tests.support import PROJECT

APPS = ("robot", "daleks", "rooms")
# A package may import itself and those in later layers, but not its neighbours.
LAYERS = (("cli", "home"), APPS, ("marking", "bench"), ("probe", "grid"), ("ui",), ("core",))
MOST_LATE_IMPORTS = 25


@functools.cache
def modules():
    """The syntax tree of each module, by its name. Starters are students' files, not ours."""
    found = {}
    for path in (PROJECT / "coursework").rglob("*.py"):
        parts = path.relative_to(PROJECT).with_suffix("").parts
        if "starter" not in parts:
            name = ".".join(parts).removesuffix(".__init__")
            found[name] = ast.parse(path.read_text(encoding="utf-8"))
    return found


def imports_in(tree):
    """Every import, wherever it stands: `TYPE_CHECKING` and late ones count."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                inner = f"{node.module}.{alias.name}"
                yield inner if inner in modules() else node.module


def named_in(tree):
    """The modules that are opened by name, as in "robot.view.window.RobotWindow"."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and re.fullmatch(r"\w+(\.\w+){2,}", str(node.value)):
            module = f"coursework.{node.value.rpartition('.')[0]}"
            if module in modules():
                yield module


def layer_of(package):
    return next(number for number, layer in enumerate(LAYERS) if package in layer)


class ImportsTest(unittest.TestCase):
    def test_they_run_one_way_and_stay_in_the_standard_library(self):
        for name, tree in modules().items():
            _, package, *rest = [*name.split("."), "__main__"]
            for imported in imports_in(tree):
                top, *inside = imported.split(".")
                if top != "coursework":
                    self.assertIn(top, sys.stdlib_module_names, name)
                elif inside and package not in (inside[0], "__main__"):
                    self.assertLess(layer_of(package), layer_of(inside[0]), (name, imported))
                if top == "tkinter":
                    self.assertTrue(package in ("ui", "grid", "home") or "view" in rest, name)

    def test_there_is_no_circle(self):
        graph = {
            name: {*imports_in(tree), *named_in(tree)} - {name} for name, tree in modules().items()
        }
        try:
            graphlib.TopologicalSorter(graph).prepare()
        except graphlib.CycleError as error:
            self.fail(" is imported by ".join(error.args[1]))

    def test_nothing_waits_on_a_simple_queue_with_a_timeout(self):
        """On Python 3.10 that wait never ends if the time runs out at the wrong moment."""
        for name, tree in modules().items():
            nodes = list(ast.walk(tree))
            if any(isinstance(node, ast.alias) and node.name == "SimpleQueue" for node in nodes):
                keywords = [node.arg for node in nodes if isinstance(node, ast.keyword)]
                self.assertNotIn("timeout", keywords, name)

    def test_few_stand_inside_functions(self):
        late = {
            f"{name}:{node.lineno}"
            for name, tree in modules().items()
            for function in ast.walk(tree)
            if isinstance(function, ast.FunctionDef)
            for node in ast.walk(function)
            if isinstance(node, (ast.Import, ast.ImportFrom))
        }
        self.assertLessEqual(len(late), MOST_LATE_IMPORTS, sorted(late))


class LessonTest(unittest.TestCase):
    def lessons(self):
        """Each app's lesson files, as the architecture page lists them."""
        page = (PROJECT / "docs" / "architecture.md").read_text(encoding="utf-8")
        for app in APPS:
            names = re.findall(r"`(\w+\.py)`", re.search(rf"^\| `{app}/` \|(.*?)\|", page, re.M)[1])
            self.assertTrue(names)
            yield [PROJECT / "coursework" / app / name for name in names]

    def test_a_lesson_is_plain_python(self):
        for files in self.lessons():
            for file in files:
                clever = r"yield from|\.send\(|\barray\b|cache|\bJob\b|progress"
                self.assertNotRegex(file.read_text(encoding="utf-8"), clever, file)

    def test_only_a_lesson_says_that_it_teaches(self):
        lessons = {file for files in self.lessons() for file in files}
        for file in set((PROJECT / "coursework").rglob("*.py")) - lessons:
            self.assertFalse("This teaches" in file.read_text(encoding="utf-8"), file)
