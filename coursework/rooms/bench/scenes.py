"""The Room's demos on the bench."""

from coursework.bench.demos import FIRST_LINE, Beat, Script
from coursework.rooms.bench.codes import MODEL

LAB = 'Room(245, "Lab", "robotics", 15)'
NEIGHBOURS = frozenset(("_north", "_south", "_east", "_west"))
UNUSED = NEIGHBOURS - {"_north"} | {"current_room"}

CONSTRUCTING = (
    Beat(f"{LAB} makes an empty object. __init__ knows it as self.", f"lab = {LAB}", FIRST_LINE),
    Beat(
        "The argument is copied into the object's first field.",
        until="self._number =",
        question="The object has no fields yet. What will the first line add?",
    ),
    Beat("This line calls a mutator, which checks the name and stores it.", until="self.name ="),
    Beat("The other two arguments go the same way.", until="self.nuggets ="),
    Beat("Not every field comes from an argument. A new Room has no neighbours.", until="_west"),
    Beat(
        "They are gone. The object keeps its fields, and the variable lab points to it.",
        question="__init__ is about to end. What becomes of self and the parameters?",
    ),
)

TWO_NAMES = (
    Beat("The variable a does not hold a Room. It points to one.", f"a = {LAB}"),
    Beat(
        "One. Assignment copies the arrow, and never the object.",
        "b = a",
        question="After b = a, how many Rooms will there be?",
    ),
    Beat(
        "99. A change made through b is seen through a.",
        "b.nuggets = 99",
        question="After b.nuggets = 99, what will a.nuggets be?",
    ),
    Beat("a is b asks whether two names point to one object. They do.", "same = a is b"),
    Beat("Only a constructor makes another object. Now b points to that.", f"b = {LAB}"),
    Beat("The two Rooms are alike, but a is b is now False.", "same = a is b"),
    Beat("A class variable is one more name for an object.", "Room.current_room = b"),
    Beat(
        "Nothing points to it, so Python frees it.",
        "a = b",
        question="After a = b, what becomes of the Room with 99 nuggets?",
    ),
)

SCENES = (
    Script(MODEL, (), CONSTRUCTING, left_out=UNUSED).scene("Constructing an object"),
    Script(MODEL, (), TWO_NAMES, abreast=2, left_out=NEIGHBOURS, is_program=True).scene(
        "Two names for one object"
    ),
)
