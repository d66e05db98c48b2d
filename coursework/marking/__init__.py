"""Any assignment's checks, turned into verdicts, points and feedback for a student or a class."""
