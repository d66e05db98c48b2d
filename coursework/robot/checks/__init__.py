"""Marking students' robot programs by what they do, whatever words they use.

    output ─▶ lines ─▶ sightings (boards and words) ─▶ compared with our own Run ─▶ Mark

`checker` is the way in, `cases` writes test cases, and `program` runs a student's program.
"""
