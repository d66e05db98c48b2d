"""The queues that come with the suite: the model, a stack, and two classic mistakes."""

from pathlib import Path

from coursework.bench.codes import Code

HERE = Path(__file__).parent

MODEL = Code("the model", HERE.parent / "queue.py")
STACK = Code("a stack", HERE / "stack.py")
STALE_TAIL = Code(
    "a stale tail",
    MODEL.path,
    (("        if self._head is None:\n            self._tail = None\n", ""),),
)
LOST_NODE = Code("a lost node", MODEL.path, (("self._tail.next = node", "self._head.next = node"),))
CODES = (MODEL, STACK, STALE_TAIL, LOST_NODE)
