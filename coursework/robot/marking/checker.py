from coursework.robot.checks.checker import check_file, check_output

__all__ = ["check_file", "check_output"]
