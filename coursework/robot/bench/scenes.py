"""The queue's demos on the bench."""

from coursework.bench.demos import FIRST_LINE, Beat, Script
from coursework.robot.bench.codes import MODEL, STACK, STALE_TAIL
from coursework.robot.bench.stack import Stack
from coursework.robot.queue import Queue

NEW_QUEUE = "queue = Queue()"
DOWN, RIGHT, UP = (f'queue.enqueue("{item}")' for item in ("Down", "Right", "Up"))
DEQUEUE = "taken = queue.dequeue()"
# The stack's own file, with the queue beside it.
BOTH = STACK._replace(edits=(("T = Type", "from coursework.robot.queue import Queue\nT = Type"),))

ENQUEUE = (
    Beat("An empty queue has no head and no tail. enqueue is given an item.", DOWN, FIRST_LINE),
    Beat("It makes a node for the item. Only the variable node points to it.", until="Node(item)"),
    Beat("The queue is empty, so this node will be the first.", until="if self._tail"),
    Beat("The head points to the new node.", until="self._head = node"),
    Beat("So does the tail: one node is both first and last."),
    Beat("A second item has joined, behind the first. Watch how a third does.", RIGHT),
    Beat("Again there is a new node, which the queue does not know yet.", UP, "Node(item)"),
    Beat("This time the queue has a tail, so the else branch runs.", until="if self._tail"),
    Beat(
        "The old last node now points to the new one.",
        until="self._tail.next = node",
        question="Which arrow will the next line add?",
    ),
    Beat(
        "The tail moves on to the new last node.",
        until="self._tail = node",
        question="The old last node points to the new one. What must change next?",
    ),
    Beat("The length goes up by one.", until="self._length"),
    Beat("No loop ran, so enqueue is just as quick with a million items."),
)

DEQUEUE_STEPS = (
    Beat("Two items are waiting. dequeue will take the one that came first.", DEQUEUE, FIRST_LINE),
    Beat("The variable node holds on to the first node.", until="node = self._head"),
    Beat("The queue is not empty, so there is no error.", until="if node is None"),
    Beat(
        "The head moves on. Only the variable node still points to the old one.",
        until="self._head = node.next",
        question="Where will the head point after the next line?",
    ),
    Beat("There is still a head, so the tail stays. The length goes down.", until="self._length"),
    Beat(
        "Its item is returned. Nothing can reach the node, so Python frees it.",
        question="When dequeue returns, what becomes of the old first node?",
    ),
    Beat("Once more, on the last node. The head becomes None.", DEQUEUE, "self._head = node.next"),
    Beat("The tail still points to the node that is leaving.", until="if self._head is None"),
    Beat(
        "The tail becomes None too.",
        until="self._tail = None",
        question="The queue is empty. What else must change?",
    ),
    Beat("The queue is just as it was when it was new."),
)


def both(call: str) -> str:
    return f"queue.{call}; stack.{call}"


AGAINST_A_STACK = (
    Beat(
        "A queue and a stack are each given Down. So far they are alike.",
        both('enqueue("Down")'),
        code=Queue.enqueue,
        line="self._head = node",
    ),
    Beat(
        "Then Right. The queue links old to new, and the stack links new to old.",
        both('enqueue("Right")'),
        code=Stack.enqueue,
        line="Node(item",
    ),
    Beat(
        "Then Up. The head is still the oldest node, but the top is the newest.",
        both('enqueue("Up")'),
        code=Stack.enqueue,
        line="self._top = node",
    ),
    Beat(
        "Down, which came first: first in, first out.",
        "from_queue = queue.dequeue()",
        question="Which item comes out of the queue?",
        code=Queue.dequeue,
        line="self._head = node.next",
    ),
    Beat(
        "Up, which came last: last in, first out. A robot would walk its route backwards.",
        "from_stack = stack.dequeue()",
        question="Which item comes out of the stack?",
        code=Stack.dequeue,
        line="self._top = node.below",
    ),
)

STALE = (
    Beat("This dequeue has a classic mistake. Watch it take the only item.", DEQUEUE, FIRST_LINE),
    Beat("The head becomes None, as it should.", until="self._head = node.next"),
    Beat(
        "The tail is stale: it still points to the node that has left.",
        question="The queue will be empty. Which field will be wrong?",
    ),
    Beat("Nothing fails yet. The next enqueue makes its node.", RIGHT, "Node(item)"),
    Beat(
        "The tail is not None, so enqueue takes the queue to have items.",
        until="if self._tail",
        question="The queue is empty. Which branch will run?",
    ),
    Beat("The new node is linked behind the one that has left.", until="self._tail.next = node"),
    Beat("The length says 1, but the head is still None."),
    Beat(
        "It fails, and Right is lost. The cure: when the head becomes None, so must the tail.",
        DEQUEUE,
        question="What will dequeue do now?",
    ),
)

SCENES = (
    Script(MODEL, (NEW_QUEUE,), ENQUEUE).scene("Enqueue, line by line"),
    Script(MODEL, (NEW_QUEUE, DOWN, RIGHT), DEQUEUE_STEPS).scene("Dequeue, line by line"),
    Script(BOTH, (NEW_QUEUE, "stack = Stack()"), AGAINST_A_STACK).scene(
        "Queue against stack, as objects", code_first=False
    ),
    Script(STALE_TAIL, (NEW_QUEUE, DOWN), STALE).scene("The stale tail"),
)
