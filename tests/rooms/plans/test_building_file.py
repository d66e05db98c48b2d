import json
import random
import re

from coursework.core.errors import InputError
from coursework.core.geometry import Direction
from coursework.rooms.plans import building_file
from coursework.rooms.plans.building_file import BUNDLED_BUILDING, plan_text, read_building
from tests.rooms.plans.test_plan import corridor
from tests.support import FORMATS, PROJECT, FolderTest

MANUAL = (PROJECT / "docs" / "building-files.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1]


class BuildingFileTest(FolderTest):
    def read(self, text):
        return read_building(self.write("building.json", text))

    def test_the_manuals_example_writes_each_door_on_one_side(self):
        layout = self.read(EXAMPLE)
        self.assertEqual(layout.squares, {11: (0, 0), 10: (0, 1), 12: (0, 2), 0: (1, 1)})
        self.assertEqual(layout.rooms[10].through_door(Direction.SOUTH), 0)

    def test_every_error_in_the_manual(self):
        rows = re.findall(r"^\| ([^|`]+) \| `(.+)` \| `(.+)` \| `(.+)` \|$", MANUAL, re.MULTILINE)
        self.assertEqual(len(rows), 15)
        for mistake, old, new, message in rows:
            with self.subTest(mistake):
                error = self.refusal(self.read, EXAMPLE.replace(old, new))
                self.assertIn(message, str(error))
                self.assertEqual(error.file.name, "building.json")

    def test_minus_one_and_null_are_walls(self):
        walled = EXAMPLE.replace('"Lobby"', '"Lobby", "east": -1, "west": null')
        self.assertEqual(self.read(walled).plan, self.read(EXAMPLE).plan)

    def test_two_doors_cannot_claim_one_side(self):
        error = self.refusal(self.read, EXAMPLE.replace('"Lobby"', '"Lobby", "east": 12'))
        self.assertIn("room 12 has room 0 to its west", str(error))

    def test_too_few_and_too_many_rooms(self):
        for count, reason in ((0, "at least one room"), (2501, "at most 2,500 rooms")):
            rooms = [{"number": number, "name": "Hall"} for number in range(count)]
            text = json.dumps({"version": 1, "entrance": 0, "rooms": rooms})
            self.assertIn(reason, str(self.refusal(self.read, text)))

    def test_the_first_released_format_opens(self):
        layout = read_building(FORMATS / "building-1.json")
        self.assertEqual(
            (layout.plan.name, layout.plan.entrance, len(layout.rooms)), ("CS Building", 0, 11)
        )
        self.assertEqual(layout.rooms[245][:4], (245, "Dr. Ward's Office", "spoken dialog", 15))

    def test_version_2_has_descriptions_and_is_written_only_when_they_are_there(self):
        layout = read_building(FORMATS / "building-2.json")
        self.assertIn("Microphones", layout.rooms[245].description)
        self.assertEqual(json.loads(plan_text(layout.plan))["version"], 2)
        first = FORMATS / "building-1.json"
        self.assertEqual(plan_text(read_building(first).plan), first.read_text(encoding="utf-8"))

    def test_the_largest_building_that_can_be_saved_can_be_opened(self):
        wide = "\U0001f600"
        longest = {"name": wide * 80, "research_area": wide * 80, "description": wide * 300}
        plan = corridor(2500).plan
        plan = plan._replace(rooms=tuple(room._replace(**longest) for room in plan.rooms))
        self.assertEqual(self.read(plan_text(plan)).plan, plan)

    def test_the_bundled_building_is_as_we_would_write_it(self):
        self.assertEqual(
            plan_text(read_building().plan), BUNDLED_BUILDING.read_text(encoding="utf-8")
        )

    def test_damaged_bytes(self):
        self.assert_survives_damage(read_building, BUNDLED_BUILDING.read_bytes())

    def test_any_value_under_any_key_is_read_or_refused(self):
        dice = random.Random(1)
        values = (None, True, -1, -2, 0, 10, 11, 12, 1.5, 10**17, "", "\ud800", [], [1], {})
        for _ in range(300):
            building = json.loads(EXAMPLE)
            target = dice.choice([building, *building["rooms"]])
            keys = building_file.BUILDING_KEYS if target is building else building_file.ROOM_KEYS
            target[dice.choice(keys)] = dice.choice(values)
            try:
                layout = self.read(json.dumps(building))
            except InputError as error:
                self.assertIn(b"building.json", str(error).encode())
            else:
                self.assertEqual(self.read(plan_text(layout.plan)).plan, layout.plan)
