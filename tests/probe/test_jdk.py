import os
import subprocess
from unittest import mock

from coursework.probe import jdk
from coursework.probe.errors import NoJdkError
from tests.jdk import needs_jdk
from tests.probe.support import ProbeTest


class JdkTest(ProbeTest):
    def test_without_a_new_enough_jdk_one_line_says_so(self):
        for version, is_enough in (("1.8.0_292", False), ("11.0.2", True), ("25", True)):
            home = self.hand_in(
                {"release": f'JAVA_VERSION="{version}"', "bin/javac": "", "bin/javac.exe": ""}
            )
            (home / "bin" / "javac").chmod(0o755)
            os.environ.update(JAVA_HOME=str(home), PATH=str(self.folder))
            self.assertEqual(jdk.find_java() is not None, is_enough)
        del os.environ["JAVA_HOME"]
        self.assertIn(
            "JDK, version 11", str(self.failure(NoJdkError, self.submission, {"A.java": ""}))
        )

    @needs_jdk
    def test_a_damaged_cache_is_replaced_and_a_good_one_used(self):
        cache = self.write("cache.zip", "damaged")
        self.enter(mock.patch.object(jdk, "cache_file", lambda: cache))
        stamps = []
        for _ in range(2):
            compiler = jdk.Compiler()
            self.addCleanup(compiler.close)
            self.assertEqual(compiler.compile(["class A {}"])[1], [("class", 0, 0, "A")])
            stamps.append(cache.stat().st_mtime_ns)
        self.assertGreater(cache.stat().st_size, 1000)
        self.assertEqual(stamps[0], stamps[1])

    @needs_jdk
    def test_the_child_needs_nothing_newer_than_java_11(self):
        command = [
            jdk.find_java().with_stem("javac"),
            "-J-XX:TieredStopAtLevel=1",
            "--release",
            "11",
        ]
        done = subprocess.run(
            [*command, "-d", ".", *jdk.OUR_SOURCES.glob("*.java")], capture_output=True
        )
        self.assertEqual(done.returncode, 0, done.stderr)
