from coursework.core.files import MIB
from coursework.core.records import Record, read_record
from tests.support import FolderTest


def read(path):
    return read_record(path, MIB, version=2)


class RecordTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.record = Record({"name": "Hall", "size": 7, "lit": True, "note": None}, None, "Room 1")

    def test_values_and_defaults(self):
        self.assertEqual(self.record.get("name", str), "Hall")
        self.assertEqual(self.record.get("note", str, ""), "")
        self.assertEqual(self.record.get("doors", int, 0), 0)
        self.assertEqual(self.record.get_between("size", 7, 7), 7)

    def test_mistakes(self):
        get, allow_only = self.record.get, self.record.allow_only
        for call, cause in (
            ((get, "doors", int), '"doors" is missing.'),
            ((get, "lit", int), '"lit" must be a whole number, not true.'),
            ((get, "note", list), '"note" must be a list in [ ], not null.'),
            ((self.record.get_between, "size", 8, 1000), '"size" must be from 8 to 1,000, not 7.'),
            ((allow_only, ["names"]), '"name" is not a known key. Did you mean "names"?'),
            ((allow_only, ["x", "y"]), '"name" is not a known key. Use x, y.'),
        ):
            self.assertEqual(self.refusal(*call).cause, f"Room 1: {cause}")


class ReadingTest(FolderTest):
    def test_this_version_and_older_ones(self):
        for version in 1, 2:
            record = read(self.write("file", f'\ufeff{{"version": {version}}}'))
            self.assertEqual(record.fields, {"version": version})

    def test_refusals(self):
        for text, cause in (
            ('{"version": 3}', "A newer Coursework"),
            ('{"version": 0}', '"version" must be 2'),
            ("{}", '"version" is missing'),
            ("[]", "Expected an object in { }, but found a list"),
            ('{"id": 1, "a": 2, "a": 3}', '"a" is written twice in {"id": 1, …}'),
            ("9" * 5000, "too large"),
            ("[" * 200_000, "nested too deeply"),
        ):
            self.assertIn(cause, self.refusal(read, self.write("file", text)).cause)

    def test_bad_json_is_placed(self):
        error = self.refusal(read, self.write("file", '{\n"version" 1}'))
        self.assertEqual((error.line, error.column), (2, 11))

    def test_damage(self):
        self.assert_survives_damage(read, b'{"version": 1, "rooms": [{"name": "Hall"}, 2.5]}')
