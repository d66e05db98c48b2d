import random
import unittest
from itertools import combinations, pairwise

from coursework.bench.diagram.arrows import rounded
from coursework.bench.diagram.boxes import Rect, width_of
from coursework.probe.snapshot import Ref
from tests.bench.heaps import (
    Viewer,
    array,
    boxes_of,
    chain,
    measure,
    random_call,
    rects_of,
    snapshot,
    thing,
)

HAIR = 1e-6


def overlap(a, b):
    across = a.left < b.right - HAIR and b.left < a.right - HAIR
    return across and a.top < b.bottom - HAIR and b.top < a.bottom - HAIR


def around(*points):
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def titles(diagram):
    return [box.title for box, _ in diagram.boxes]


def random_calls(seeds=12):
    for seed in range(seeds):
        dice, state = random.Random(seed), {}
        viewer = Viewer(dice.choice((1, 3)), dice.choice((48, 90)))
        for _ in range(8):
            snapshots = random_call(dice, state)
            yield seed, snapshots, viewer.call(*snapshots)


class AnyHeapTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.calls = list(random_calls())
        cls.diagrams = [(seed, each) for seed, _, diagrams in cls.calls for each in diagrams]

    def test_each_object_is_drawn_once_in_a_box_that_holds_it_and_touches_no_other(self):
        for seed, diagram in self.diagrams:
            self.assertEqual(len(boxes_of(diagram)), len(diagram.boxes), seed)
            for box, rect in diagram.boxes:
                self.assertGreaterEqual(rect.width + 0.02, width_of(box, measure), seed)
                self.assertLessEqual(rect.right, diagram.width, seed)
                self.assertLessEqual(rect.bottom + diagram.top, diagram.height, seed)
            for a, b in combinations(rects_of(diagram).values(), 2):
                self.assertFalse(overlap(a, b), seed)

    def test_no_arrow_crosses_a_box_or_a_name_or_leaves_the_diagram(self):
        for seed, diagram in self.diagrams:
            rects = rects_of(diagram)
            names = [r._replace(top=r.top - 2.5, bottom=r.top) for b, r in diagram.boxes if b.names]
            for arrow in diagram.arrows:
                for turn, stretch in enumerate(pairwise(arrow.points)):
                    others = [r for key, r in rects.items() if turn or key != arrow.source.key]
                    self.assertFalse(
                        any(overlap(around(*stretch), r) for r in others + names), seed
                    )
                extent = around(*rounded(arrow.points))
                self.assertTrue(extent.left > 0 and extent.right < diagram.width + 0.1, seed)
                self.assertLess(extent.bottom + diagram.top, diagram.height, seed)

    def test_each_reference_has_an_arrow_that_ends_on_the_edge_of_its_target(self):
        for seed, diagram in self.diagrams:
            rects = rects_of(diagram)
            references = [f for box, _ in diagram.boxes for f in box.fields if f.target is not None]
            self.assertCountEqual([arrow.field for arrow in diagram.arrows], references, seed)
            for arrow in diagram.arrows:
                (x, y), rect = arrow.points[-1], rects[arrow.field.target]
                self.assertTrue(rect.left <= x <= rect.right and rect.top <= y <= rect.bottom, seed)
                self.assertTrue(x in (rect.left, rect.right) or y in (rect.top, rect.bottom), seed)

    def test_the_boxes_agree_with_the_snapshot_and_only_the_unreachable_fade(self):
        for seed, snapshots, diagrams in self.calls:
            for now, diagram in zip(snapshots, diagrams, strict=True):
                for key, box in boxes_of(diagram).items():
                    if isinstance(key, int):
                        self.assertEqual(box.faded, key not in now.objects, seed)
                    for field in box.fields if key in now.objects else ():
                        real = now.objects[key]
                        values = real.fields | {str(n): v for n, v in enumerate(real.items)}
                        if isinstance(field.target, int):
                            self.assertEqual(values[field.label], Ref(field.target), seed)

    def test_nothing_moves_while_a_call_is_stepped_through(self):
        for seed, _, diagrams in self.calls:
            if any(box.shape == "fold" for diagram in diagrams for box, _ in diagram.boxes):
                continue  # what comes out of a fold needs room
            places = {}
            for diagram in diagrams:
                for key, rect in rects_of(diagram).items():
                    corner = rect.left, rect.top + diagram.top
                    self.assertEqual(places.setdefault(key, corner), corner, seed)


class QueueTest(unittest.TestCase):
    def test_a_chain_lies_in_a_row_from_its_head_with_straight_links(self):
        for tail_first in (False, True):
            (diagram,) = Viewer().call(chain([9, 5, 7], tail_first))
            self.assertEqual(list(boxes_of(diagram)), [1, 9, 5, 7])
            self.assertEqual(len({rect.top for _, rect in diagram.boxes}), 1)
            bent = [arrow.field.label for arrow in diagram.arrows if len(arrow.points) > 2]
            self.assertEqual(bent, ["tail"])

    def test_nodes_that_come_all_at_once_follow_the_old_ones_in_order(self):
        viewer = Viewer()
        viewer.call(chain([2]))
        self.assertEqual(list(boxes_of(viewer.call(chain([2, 5, 4, 3]))[0])), [1, 2, 5, 4, 3])

    def test_a_node_fades_where_it_was_and_the_others_stay_put_after_it_has_gone(self):
        viewer = Viewer()
        (full,) = viewer.call(chain([2, 3, 4]))
        (taken,) = viewer.call(chain([3, 4]))
        (added,) = viewer.call(chain([3, 4, 5]))
        self.assertEqual(rects_of(taken), rects_of(full))
        self.assertEqual([box.key for box, _ in taken.boxes if box.faded], [2])
        self.assertEqual(list(rects_of(added)), [1, 3, 4, 5])
        self.assertEqual(
            [rects_of(added)[n] for n in (1, 3, 4)], [rects_of(full)[n] for n in (1, 3, 4)]
        )

    def test_a_queue_in_long_use_does_not_drift_out_of_its_room(self):
        viewer = Viewer(room=60)
        for first in range(2, 60):
            (diagram,) = viewer.call(chain([first, first + 1]))
            self.assertLessEqual(diagram.width, 60)

    def test_only_what_changed_is_highlighted(self):
        viewer = Viewer()
        viewer.call(chain([2]))
        (diagram,) = viewer.call(chain([2, 3]))
        old = [box for box, _ in diagram.boxes if not box.new]
        changed = [(box.key, f.label) for box in old for f in box.fields if f.changed]
        self.assertEqual((len(old), changed), (2, [(1, "tail"), (2, "next")]))

    def test_a_long_chain_folds_in_the_middle_and_counts_what_it_hides(self):
        (diagram,) = Viewer().call(chain(range(2, 1002)))
        keys = list(boxes_of(diagram))
        (fold,) = [box for box, _ in diagram.boxes if box.shape == "fold"]
        self.assertEqual((keys[:2], keys[-1]), ([1, 2], 1001))
        self.assertEqual(fold.title, f"{1000 - (len(keys) - 2)} more")
        self.assertEqual(fold.fields[1].target, keys[keys.index(fold.key) + 1])

    def test_a_variable_in_the_middle_of_a_long_chain_is_not_folded_away(self):
        long = chain(range(2, 1002))
        walking = snapshot(long.objects, local={"node": Ref(500)}, queue=Ref(1))
        diagram, _ = Viewer().call(walking, long)
        self.assertEqual([name.text for name in boxes_of(diagram)[500].names], ["node"])

    def test_a_walk_along_a_long_chain_needs_no_more_room_as_it_goes(self):
        long = chain(range(2, 42))
        walk = [snapshot(long.objects, local={"at": Ref(n)}, queue=Ref(1)) for n in range(2, 42)]
        diagrams = Viewer(room=60).call(*walk, long)
        self.assertLess(max(diagram.width for diagram in diagrams), 120)

    def test_enqueue_moves_nothing_in_a_folded_chain(self):
        before, after = chain(range(2, 42)), chain(range(2, 43))
        viewer = Viewer()
        viewer.call(before)
        first, last = map(rects_of, viewer.call(before, after))
        self.assertEqual({key: last[key] for key in first}, first)

    def test_what_the_probe_left_out_is_not_taken_for_unreachable(self):
        viewer, long = Viewer(), chain(range(2, 1002))
        viewer.call(long)
        part = long._replace(objects={n: long.objects[n] for n in (*range(1, 300), 1001)})
        diagram, whole = viewer.call(part, long)
        self.assertEqual(titles(diagram), titles(whole))
        self.assertFalse(any(box.faded for box, _ in diagram.boxes))

    def test_a_circular_buffer_shows_the_slots_at_its_front_and_rear(self):
        slots = [f"#{n}" if 400 <= n < 700 else None for n in range(1000)]
        objects = {1: thing("Queue", items=Ref(2), front=400, rear=700), 2: array(*slots)}
        (diagram,) = Viewer().call(snapshot(objects, queue=Ref(1)))
        shown = {field.label: field.text for field in boxes_of(diagram)[2].fields}
        expected = {"0": "None", "400": '"#400"', "699": '"#699"', "700": "None", "999": "None"}
        self.assertEqual({index: shown.get(index) for index in expected}, expected)
        self.assertLess(diagram.width, 90)

    def test_a_doubly_linked_chain_has_straight_links_both_ways(self):
        objects = {
            1: thing("Queue", head=Ref(2)),
            2: thing("Node", prev=None, next=Ref(3)),
            3: thing("Node", prev=Ref(2), next=None),
        }
        (diagram,) = Viewer().call(snapshot(objects, queue=Ref(1)))
        self.assertEqual([len(arrow.points) for arrow in diagram.arrows], [2, 2, 2])

    def test_items_that_are_objects_hang_below_their_nodes(self):
        objects = {1: thing("Queue", head=Ref(2)), 2: thing("Node", item=Ref(3)), 3: thing("Item")}
        rects = rects_of(Viewer().call(snapshot(objects, queue=Ref(1)))[0])
        self.assertEqual(rects[1].top, rects[2].top)
        self.assertGreater(rects[3].top, rects[2].bottom)


class VariableTest(unittest.TestCase):
    def test_names_stand_on_their_object_and_a_class_variable_sits_on_its_class(self):
        objects = {1: thing("Room", east=Ref(2)), 2: thing("Room", west=Ref(1))}
        now = snapshot(objects, {"Room": {"current": Ref(2)}}, a=Ref(1), b=Ref(1), n=None)
        (diagram,) = Viewer(abreast=3).call(now)
        boxes = boxes_of(diagram)
        self.assertEqual(titles(diagram), ["class Room", "Room", "Room"])
        self.assertEqual([name.text for name in boxes[1].names], ["a", "b"])
        self.assertEqual([(f.label, f.target) for f in boxes["Room"].fields], [("current", 2)])
        self.assertEqual([word.field.text for word in diagram.words], ["n = None"])

    def test_the_main_class_has_the_top_row_whatever_else_holds_it_or_has_a_name(self):
        viewer, shared = Viewer(abreast=3, main="Room"), {"Room": {"all": Ref(1)}}
        viewer.call(snapshot({1: array()}, shared))
        objects = {1: array(Ref(2)), 2: thing("Room"), 3: thing("Key")}
        rects = rects_of(viewer.call(snapshot(objects, shared, key=Ref(3), a=Ref(2)))[0])
        self.assertEqual(rects[2].top, rects["Room"].top)
        self.assertGreater(rects[3].top, rects[2].bottom)

    def test_one_and_true_are_different_values(self):
        viewer = Viewer()
        viewer.call(snapshot({1: thing("Flag", on=1)}, flag=Ref(1)))
        (diagram,) = viewer.call(snapshot({1: thing("Flag", on=True)}, flag=Ref(1)))
        self.assertTrue(boxes_of(diagram)[1].fields[0].changed)
