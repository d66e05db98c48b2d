"""Reading what a program printed as boards and words, without knowing the right answer."""
