"""An old name, until the window has switched."""

from coursework.robot.view.assignment import assignment_actions

__all__ = ["assignment_actions"]
