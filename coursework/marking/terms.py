"""What the commands and the windows both say, in a module that is quick to load."""

LANGUAGES = ("python", "java")
NOT_A_SANDBOX = "This is not a sandbox: the code runs with your own rights."
