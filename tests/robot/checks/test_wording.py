import unittest

from coursework.robot.checks.printed.wording import Claim, claim_in


class ClaimTest(unittest.TestCase):
    def assert_claims(self, claim, *lines):
        for line in lines:
            with self.subTest(line):
                self.assertEqual(claim_in(line), claim)

    def test_announcements(self):
        self.assert_claims(
            Claim.PLAIN,
            "CRASH", "*** crash!!! ***", "Command 3: CRASH", "CRASH-Out of bound!", "Robot crashes",
            "CRASH: hit a wall or an obstacle", "Oh no you crashed", "You crashed! Play again?",
            "The robot has crashed, would you like another go?", "Move not possible: CRASH",
            "Crash detected at 3,4", "Read crash.txt. CRASH!", "Can't move there, so it crashed",
            "CRASH: no more moves",
        )  # fmt: skip

    def test_looser_statements(self):
        self.assert_claims(Claim.LOOSE, "That is a crash", "The robot is about to crash.")

    def test_asides(self):
        self.assert_claims(
            Claim.ASIDE,
            "If you hit an X, you CRASH!", "Welcome to Crash", "Checking for a crash...",
            "Did it crash?", "The run ended or the robot crashed.", "Invalid command: crash",
            "Thanks for playing Crash!", "The program crashed",
        )  # fmt: skip

    def test_denials_and_names(self):
        self.assert_claims(
            Claim.NONE,
            "Move Up", "No crash!", "The robot did not crash.", "It didn't crash", "0 crashes",
            "Done without crashing", "Crashed: false", "crashes = 0", "A crash-free run",
            r"C:\crash\board.txt", "Opened crash_2.txt", "crash/board.txt", "CrashException",
        )  # fmt: skip
