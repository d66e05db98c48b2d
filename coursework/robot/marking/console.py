from coursework.robot.checks.console import check, generate, grade

__all__ = ["check", "generate", "grade"]
