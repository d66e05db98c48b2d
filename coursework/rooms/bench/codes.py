"""The Room classes that come with the suite: the model, and a classic mistake."""

from pathlib import Path

from coursework.bench.codes import Code

MODEL = Code("the model", Path(__file__).parent.parent / "room.py")
SHARED_FIELD = Code(
    "a field shared by all Rooms", MODEL.path, (("self._nuggets", "Room._nuggets"),)
)
CODES = (MODEL, SHARED_FIELD)
