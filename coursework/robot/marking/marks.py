from coursework.robot.checks.marks import Mark, Verdict

__all__ = ["Mark", "Verdict"]
