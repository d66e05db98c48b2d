from concurrent.futures import ThreadPoolExecutor

from coursework.probe.errors import CannotTellError, CodeError
from tests.jdk import needs_jdk
from tests.probe.support import ProbeTest


@needs_jdk
class JavaTest(ProbeTest):
    def test_classes_that_compile_are_there_even_if_neighbours_do_not(self):
        probe = self.probe(
            {
                "Game.java": "import course.Board;\nclass Game { Board board; }\nclass Good {}",
                "User.java": "class User { Game game; }",
                "Typo.java": "class Typo {\n\n int x = 1 }",
            }
        )
        self.assertEqual(
            list(map(str, probe.submission.errors)), ["Typo.java, line 3: ';' expected"]
        )
        self.assertEqual([info.name for info in probe.classes], ["Good"])

    def test_a_missing_name_is_reported_on_one_line(self):
        (error,) = self.submission({"src/A.java": "class A {\n Board b; }"}).errors
        self.assertEqual(str(error), "A.java, line 2: cannot find symbol: class Board")

    def test_renamed_files_copies_packages_encodings_and_stale_classes(self):
        probe = self.probe(
            {
                "Q (2).java": b"package hw.four;\r\npublic class Q { char c = '\xd8'; }",
                "R.java": b"\xef\xbb\xbfpublic class R { int version = 2; }",
                "old/R.java": "public class R { int version = 1; }",
                "R.class": "stale",
                "module-info.java": "module hw {}",
                "RTest.java": "import org.junit.Test;\nclass RTest {}",
            }
        )
        self.assertEqual((probe.submission.errors, len(probe.submission.notes)), ([], 2))
        self.assertEqual((probe.new("Q").get("c"), probe.new("R").get("version")), ("Ø", 2))

    def test_the_real_main_comes_before_a_stub_and_a_tester(self):
        main = "public static void main(String[] a)"
        submission = self.submission(
            {
                "Main.java": f'class Main {{ {main} {{ System.out.println("Hello, Sim"); }} }}',
                "SimTest.java": f"class SimTest {{ {main} {{ Sim.run(); Sim.run(); }} }}",
                "App.java": f"class App {{ {main} {{ Sim.run(); }} }}",
                "Sim.java": "class Sim { static void run() { new java.util.Scanner(System.in); } }",
            }
        )
        self.assertEqual(submission.mains, ["App", "SimTest", "Main"])

    def test_arguments_choose_the_overload_and_are_converted(self):
        code = """
        class A<T> {
            class Inner { T[] items; java.util.List<A<T>> more; }
            int f(double x) { return 1; }  int f(int x) { return 2; }  int f(Object x) { return 3; }
            char g(char c, long n, int[][] grid) { return (char) (c + n + grid[0][1]); }
        }
        """
        probe = self.probe({"A.java": code})
        a = probe.new("A")
        self.assertEqual(a.call_each("f", [[0.5], [1], ["x"]]), [1, 2, 3])
        self.assertEqual(a.call("g", "a", 1, [[0, 2]]), "d")
        self.failure(CannotTellError, a.call, "g", "ab", 1, [])
        self.assertEqual([f.type for f in probe.new("Inner").info.fields], ["T[]", "List<A<T>>"])

    def test_using_all_the_memory_is_their_error(self):
        code = """
        class A { Object all; void f() { while (true) all = new Object[] {all, new int[99999]}; } }
        """
        probe = self.probe({"A.java": code}, seconds=60)
        self.assertEqual(self.failure(CodeError, probe.new("A").call, "f").type, "OutOfMemoryError")
        probe.reset()
        self.assertIsNone(probe.new("A").get("all"))

    def test_a_program_can_exit_any_number_of_times(self):
        main = "public static void main(String[] a) { System.out.print(1); System.exit(0); }"
        probe = self.probe({"A.java": f"class A {{ {main} }}"})
        self.assertEqual({probe.start("A", {}) for _ in range(110)}, {("1", False, None)})

    def test_students_on_several_threads_never_see_each_others_classes(self):
        probes = [{"A.java": f"class A {{ static int n = {n}; }}"} for n in range(3)]
        with ThreadPoolExecutor(3) as pool:
            found = pool.map(lambda files: self.probe(files).static("A").get("n"), probes)
        self.assertEqual(list(found), [0, 1, 2])
        self.assertTrue(self.submission({"B.java": "class B { A a; }"}).errors)
