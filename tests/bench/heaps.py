"""Made-up snapshots, for testing diagrams without a child."""

from coursework.bench.diagram.layout import Layout
from coursework.bench.diagram.picture import pictures_of
from coursework.bench.diagram.seating import Seating
from coursework.probe.snapshot import Frame, Ref, Snapshot, Thing


def measure(text, _face):
    return 0.6 * len(text)


def thing(kind, **fields):
    return Thing(kind, "object", fields, [], 0, "")


def array(*items):
    return Thing("Object[]", "array", {}, list(items), len(items), "")


def snapshot(objects, classes=None, local=None, **variables):
    frames = [] if local is None else [Frame("f", "f.py", 1, local)]
    return Snapshot(variables, classes or {}, objects, frames)


def chain(numbers, tail_first=False):
    """A linked queue whose nodes have these ids."""
    links = [*map(Ref, numbers), None]
    ends = {"head": links[0], "tail": links[-2] if numbers else None}
    objects = {1: thing("Queue", **dict(reversed(ends.items())) if tail_first else ends)}
    for number, link in zip(numbers, links[1:], strict=True):
        objects[number] = thing("Node", item=f"#{number}", next=link)
    return snapshot(objects, queue=Ref(1))


class Viewer:
    """Lays out one call after another, as the window does."""

    def __init__(self, abreast=1, room=60, main=""):
        self.layout, self.seating, self.room = Layout(measure), Seating(abreast, main), room
        self.picture = None

    def call(self, *snapshots):
        pictures = pictures_of(self.picture, snapshots, self.seating)
        self.picture = pictures[-1]
        return [self.layout.arrange(pictures, n, self.room) for n in range(len(pictures))]


def boxes_of(diagram):
    return {box.key: box for box, _ in diagram.boxes}


def rects_of(diagram):
    return {box.key: rect for box, rect in diagram.boxes}


def random_call(dice, state):
    """Some steps that change a heap at random, in `state`, which goes on from call to call."""
    objects, variables, shared = (state.setdefault(k, {}) for k in ("objects", "names", "shared"))

    def value():
        if objects and dice.random() < 0.55:
            return Ref(dice.choice(list(objects)[-6:]))
        return dice.choice([None, 7, True, "text", "界" * dice.randint(0, 40)])

    def make():
        state["count"] = number = state.get("count", 0) + 1
        if dice.random() < 0.2:
            objects[number] = array(*(value() for _ in range(dice.choice((0, 1, 4, 40)))))
        else:
            size = dice.choice((0, 2, 2, 3, 8, 20))
            objects[number] = thing(f"Kind{size}", **{f"field{n}": value() for n in range(size)})
        return Ref(number)

    snapshots = []
    for step in reversed(range(dice.randint(1, 5))):
        for _ in range(dice.randint(1, 3)):
            new = make() if dice.random() < 0.6 else value()
            owner = dice.choice([None, *objects])
            if owner is None or dice.random() < 0.3:
                (shared if dice.random() < 0.1 else variables)[dice.choice("abcdefgh")] = new
            elif fields := objects[owner].fields:
                fields = {**fields, dice.choice(list(fields)): new}
                objects[owner] = objects[owner]._replace(fields=fields)
        local = {"self": value(), "node": value()} if step else None
        now = snapshot(objects, {"Kind2": dict(shared)} if shared else {}, local, **variables)
        roots = [*variables.values(), *shared.values(), *(local or {}).values()]
        alive = {number: objects[number] for root in roots for number in now.reachable(root)}
        snapshots.append(now._replace(objects=alive))
        objects.clear()
        objects.update(alive)
    return snapshots
