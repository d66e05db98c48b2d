import unittest

from coursework.robot.reading.remarks import Remarks


class RemarksTest(unittest.TestCase):
    def test_all_are_counted_and_the_first_few_kept(self):
        remarks = Remarks()
        for line in range(1, 9):
            remarks.add(line, " Jump ", "No.")
        self.assertEqual((remarks.count, remarks.unlisted), (8, 3))
        self.assertEqual([remark.line for remark in remarks.first], [1, 2, 3, 4, 5])
        self.assertEqual(str(remarks.first[0]), 'Line 1: "Jump"')
