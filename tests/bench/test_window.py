import xml.etree.ElementTree as ElementTree

from tests.gui import GuiTest, need_windows

need_windows()

from coursework.marking.builds import builds
from coursework.marking.runner import run_checks
from coursework.robot.bench.codes import STALE_TAIL
from coursework.robot.checks.queue_checks import QUEUE_CHECKS
from coursework.robot.view.bench import QueueBench, show_check
from coursework.rooms.view.bench import RoomBench
from tests.bench.test_session import SAMPLES
from tests.lectures import use_screen


class BenchTest(GuiTest):
    def open(self, window):
        self.use(window)
        self.settle()
        return window

    def settle(self):
        self.wait_for(lambda: not (self.window.session.is_working or self.window.shell.has_job), 60)
        self.desktop.update()

    def drawn(self):
        canvas = self.window.diagram.canvas
        texts = [item for item in canvas.find_all() if canvas.type(item) == "text"]
        return [canvas.itemcget(item, "text") for item in texts]

    def run_python(self, statement):
        self.press("Mod-l")
        self.type(statement)
        self.settle()


class QueueBenchTest(BenchTest):
    def test_buttons_fields_and_keys_make_calls(self):
        window = self.open(QueueBench(self.desktop))
        self.assertEqual(window.title(), "Queue: the model – Bench")
        self.click_button("enqueue(…)")
        self.type("[exit] $x {")
        self.settle()
        self.assertIn('"[exit] $x {"', self.drawn())
        self.press("3")
        self.settle()
        self.assert_shows('queue.dequeue() → "Down"', "unreachable")
        self.press("2", "Escape", "Up", "Up")
        self.assertEqual([text for text in self.drawn() if '"' in text], ['"Down"', '"Right"'])
        self.assertEqual(len(window.session.history.calls), 5)

    def test_no_box_moves_on_the_screen_as_a_call_is_stepped_through(self):
        window = self.open(QueueBench(self.desktop))
        canvas = window.diagram.canvas
        self.press("2", "Return")
        self.settle()
        self.click_button("Line by line")
        self.assert_shows("Step 1 of", "next")
        places = set()
        while window.session.can_step(1):
            self.click_button("Next")
            items = [i for i in canvas.find_all() if canvas.type(i) == "text"]
            places |= {
                tuple(canvas.coords(i)) for i in items if canvas.itemcget(i, "text") == "Node"
            }
        self.assertEqual(len(places), 3)
        self.assert_shows("self._length += 1\tjust")

    def test_the_code_menu_opens_a_submission_and_f5_reloads_it(self):
        window = self.open(QueueBench(self.desktop))
        self.assertFalse(self.is_offered("Code", "The submission"))
        source = (SAMPLES / "ring.py").read_text()
        self.pick_files(self.write("ring.py", source))
        self.press("Mod-o")
        self.settle()
        self.assert_shows("add(…)", "Code: ring.py")
        self.assertEqual([text for text in self.drawn() if text.isdigit()][-6:], list("012345"))
        self.write("ring.py", source.replace("count", "used"))
        self.press("F5")
        self.settle()
        self.assertIn("used", self.drawn())
        self.choose("Code", "A stack")
        self.settle()
        self.assertEqual(window.title(), "Stack: a stack – Bench")

    def test_a_submission_that_will_not_open_says_why_and_the_model_is_still_offered(self):
        window = self.open(QueueBench(self.desktop, self.write("broken.py", "class Queue(:")))
        self.assertIn("Bench", window.title())
        self.assert_shows("broken.py, line 1")
        self.choose("Code", "The model")
        self.settle()
        self.assertIn('"Down"', self.drawn())

    def test_the_window_steps_and_closes_while_the_child_is_busy(self):
        window = self.open(QueueBench(self.desktop))
        self.press("Mod-l")
        self.type("sum(range(10**15))")
        self.press("Escape", "Up")
        self.assertNotIn('"Right"', self.drawn())
        window.close()
        self.assertFalse(window.winfo_exists())

    def test_a_failed_check_opens_at_its_first_wrong_call(self):
        with STALE_TAIL.source() as path:
            mine = self.write("mine.py", path.read_bytes())
        result = run_checks([builds, *QUEUE_CHECKS], mine)["queue-refill"]
        window = self.open(show_check(self.desktop, mine, result, "student001"))
        self.assertEqual(window.title(), "Queue: student001 – Bench")
        self.assertEqual(window.session.at, result.replay.data["wrong"])
        self.assert_shows("The check fails here")

    def test_a_click_in_the_list_goes_to_that_call(self):
        window = self.open(QueueBench(self.desktop))
        x, y, *_ = window.calls.text.bbox("1.0")
        self.click(window.calls.text, x + 2, y + 2)
        self.assertEqual(window.session.at, 0)
        self.assertNotIn("Node", self.drawn())

    def test_the_diagram_is_saved_as_svg_and_png(self):
        self.open(QueueBench(self.desktop))
        self.pick_files(self.folder / "queue.svg", self.folder / "queue.png")
        for _ in range(2):
            self.choose("File", "Save picture…")
            self.settle()
        words = [text.strip() for text in ElementTree.parse("queue.svg").getroot().itertext()]
        self.assertCountEqual(filter(None, words), self.drawn())
        self.assertEqual((self.folder / "queue.png").read_bytes()[1:4], b"PNG")

    def test_a_demo_asks_then_reveals_and_leaves_the_bench_as_it_was(self):
        window = self.open(QueueBench(self.desktop))
        history = window.session.history
        self.choose("Demos", "Enqueue, line by line")
        self.settle()
        while "What must change next?" not in window.demo.caption.text:
            self.press("space")

        def tail():
            diagram = window.demo.stage.subjects["objects"].view.diagram
            (target,) = [a.field.target for a in diagram.arrows if a.field.label == "_tail"]
            return next(box.fields[0].text for box, _ in diagram.boxes if box.key == target)

        self.assertEqual(tail(), '"Right"')
        self.click_button("Reveal")
        self.assertEqual(tail(), '"Up"')
        self.press("Escape")
        self.assertIs(window.session.history, history)
        self.assert_shows("dequeue()")


class RoomBenchTest(BenchTest):
    def test_the_prompt_runs_statements_and_recalls_them(self):
        window = self.open(RoomBench(self.desktop))
        self.run_python("c = a")
        self.run_python("a is c")
        self.assert_shows("a is c → True")
        self.press("Up", "Up")
        self.assertEqual(window.calls.prompt.get(), "c = a")
        self.run_python("a is")
        self.assert_shows("That is not Python")
        self.assertEqual(window.calls.prompt.get(), "a is")

    def test_the_code_can_give_way_to_the_diagram_which_scrolls_by_key(self):
        window = self.open(RoomBench(self.desktop))
        canvas, height = window.diagram.canvas, window.diagram.winfo_height()
        self.run_python("c, d, e, f, g, h, i, j, k = (Room(n, 'Hall', '', 0) for n in range(9))")
        self.press("Escape", *["Shift-Up"] * 20)
        self.assertEqual(canvas.canvasy(0), 0)
        self.press("Shift-Down")
        self.assertGreater(canvas.canvasy(0), 0)
        self.press("c")
        self.assertGreater(window.diagram.winfo_height(), 1.3 * height)
        self.assert_shows("Next")
        self.press("Mod-l")
        self.assertEqual(window.diagram.winfo_height(), height)

    def test_the_constructor_has_a_field_for_each_argument(self):
        window = self.open(RoomBench(self.desktop))
        self.click_button("Room(…)")
        self.assert_shows("number", "name", "research_area", "nuggets", "variable")
        self.type("300")
        self.settle()
        self.assertEqual((window.session.target, "300" in self.drawn()), ("c", True))

    def test_a_low_window_has_one_row_of_buttons_and_keeps_their_keys(self):
        use_screen(self, 1024, 768)
        self.desktop.change_settings(self.desktop.settings._replace(text_size=200))
        window = self.open(RoomBench(self.desktop))
        self.wait_until_idle()
        self.assertEqual(window.bar.winfo_height(), self.button("Room(…)").winfo_height())
        self.press("2")
        self.assertEqual(window.form.offer.name, "quiz_research_area")

    def test_nothing_is_clipped_in_the_smallest_window_on_a_small_projector(self):
        use_screen(self, 1024, 768)
        for percent in (100, 200):
            self.desktop.change_settings(self.desktop.settings._replace(text_size=percent))
            for kind in (QueueBench, RoomBench):
                window = self.open(kind(self.desktop))
                self.resize(*window.minsize())
                for key in ("Left", "1", "Escape"):
                    self.press(key)
                    self.wait_until_idle()
                    self.assert_nothing_is_clipped()
                window.destroy()
