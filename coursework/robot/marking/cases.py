from coursework.robot.checks.cases import write_cases

__all__ = ["write_cases"]
