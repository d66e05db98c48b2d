"""What the window works on, without the window: the session, recorded runs and the solver."""
