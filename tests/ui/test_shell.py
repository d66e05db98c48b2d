"""The Shell's services, on the smallest window that has work to lose."""

import os
import sys
import unittest
from unittest import mock

from tests.gui import GuiTest, need_windows
from tests.support import FORMATS, run_python

need_windows()

import tkinter as tk

from coursework.core import recovery
from coursework.core.documents import Document
from coursework.core.files import read_text
from coursework.ui.shell import dialogs
from coursework.ui.shell.actions import UserAction
from coursework.ui.shell.work_window import WorkWindow
from coursework.ui.widgets.basic import Label


class Notes(WorkWindow):
    """A and B add a letter to each of two documents, and J does so after a job."""

    NAME = "Notes"

    def __init__(self, desktop):
        super().__init__(desktop)
        self.texts = {"alpha": "", "beta": ""}
        self.documents = [self.document(kind) for kind in self.texts]
        self.is_held_up = False
        self.message = Label(self.body)
        self.message.pack()
        self.add_menus(
            [
                UserAction("A", lambda: self.add("alpha", "a"), "a"),
                UserAction("B", lambda: self.add("beta", "b"), "b"),
                UserAction("J", lambda: self.shell.run_job("Working", self.job(), str), "j"),
                UserAction("Save", lambda: self.shell.save(self.documents[0]), "Mod+s"),
                UserAction("Save as", lambda: self.shell.save_as(self.documents[0])),
            ]
        )
        self.shell.keep_recovery_copies("notes", lambda: self.documents, self.restore)
        self.show()

    def document(self, kind):
        return Document(kind, f"{kind}.txt", lambda: self.texts[kind], str, self.texts[kind])

    def add(self, kind, letter):
        self.texts[kind] += letter

    def job(self):
        while self.is_held_up:
            yield 0.5
        self.add("alpha", "j")

    def restore(self, found):
        self.texts = {kind: read_text(each.file, 100) for kind, each in found.items()}
        self.documents = [self.document(kind) for kind in self.texts]
        for document in self.documents:
            found[document.kind].restore(document)

    def show(self):
        self.message.show(self.shell.notice[0] if self.shell.notice else "")
        super().show()

    def may_close(self):
        return super().may_close() and self.shell.may_discard(*self.documents)


class NotesTest(GuiTest):
    def setUp(self):
        super().setUp()
        self.use(Notes(self.desktop))

    def save_as(self, name):
        self.pick_files(self.folder / name)
        self.choose("File", "Save as")


class SavingTest(NotesTest):
    def test_any_name_will_do_again_and_again(self):
        for name in ("b.csv", "BOARD.TXT", "plan v1.2", "bare", "[exit] $x {.txt"):
            self.press("a")
            self.save_as(name)
            self.assertEqual(read_text(name, 100), self.window.texts["alpha"])

    def test_the_dialog_starts_beside_the_open_file(self):
        os.mkdir("inner")
        self.save_as("inner/a.txt")
        self.window.shell.change_settings(folder=str(self.folder))
        dialog = self.pick_files("")
        self.choose("File", "Save as")
        self.assertEqual(dialog.call_args.kwargs["initialdir"], str(self.folder / "inner"))

    def test_a_refusal_names_the_folder_and_offers_another_place(self):
        self.press("a")
        self.answers = ["Save somewhere else…"]
        self.pick_files(self.folder / "gone" / "a.txt", self.folder / "a.txt")
        self.press("Mod-s")
        self.assertIn(f"in the folder {self.folder / 'gone'}", self.questions[0])
        self.assertEqual(read_text("a.txt", 100), "a")

    @unittest.skipIf(sys.platform == "win32", "Windows cannot delete the current folder")
    def test_the_dialog_opens_when_the_current_folder_is_gone(self):
        os.mkdir("gone")
        os.chdir("gone")
        os.rmdir("../gone")
        self.save_as("a.txt")
        self.assertEqual(self.desktop.tk.eval("pwd"), str(self.folder))
        self.assert_shows("Saved a.txt")

    def test_nothing_is_replaced_unasked(self):
        self.write("a.txt", "theirs")
        self.answers = ["Cancel", "Replace", "Cancel"]
        self.save_as("a.txt")
        self.assertEqual(read_text("a.txt", 100), "theirs")
        self.save_as("a.txt")
        self.write("a.txt", "theirs again")
        self.press("a", "Mod-s")
        self.assertEqual(read_text("a.txt", 100), "theirs again")

    def test_one_question_covers_every_unsaved_file(self):
        self.press("a", "b")
        self.answers = ["Save"]
        self.pick_files("1.txt", "2.txt")
        self.press("Mod-w")
        self.assertIn("the alpha (alpha.txt) and the beta (beta.txt)", *self.questions)
        self.assertEqual([read_text(name, 9) for name in ("1.txt", "2.txt")], ["a", "b"])
        self.assertFalse(self.window.winfo_exists())

    def test_work_whose_file_was_deleted_or_replaced_is_the_only_copy(self):
        for name, spoil in (
            ("1.txt", os.remove),
            ("2.txt", lambda name: self.write(name, "other")),
        ):
            self.save_as(name)
            spoil(name)
            self.answers = ["Cancel"]
            self.press("Mod-w")
            self.assertIn("only copy", self.questions.pop())


IN_THE_C_LOCALE = """
import os
from coursework.ui.shell.desktop import Desktop
print(os.path.isdir(Desktop().tk.eval("lindex [glob *tude] 0")))
"""


@unittest.skipUnless(sys.platform == "linux", "only on X11 does Tk draw its own file dialog")
class X11DialogTest(NotesTest):
    def test_a_folder_with_an_accent_can_be_found_in_the_c_locale(self):
        os.mkdir("Étude")
        self.assertEqual(run_python("-c", IN_THE_C_LOCALE, env={"LC_ALL": "C"}).out, "True\n")

    @unittest.skipIf(tk.TkVersion >= 9, "Tk 9's list is not always a canvas")
    def test_the_list_is_legible_on_a_dark_desktop_and_hides_dot_folders(self):
        for name in (".hidden", "shown"):
            os.mkdir(name)
        self.desktop.option_add("*foreground", "white", "userDefault")  # as X resources are
        call, listed = self.desktop.tk.call, {}
        dialog = f"{self.window}.__tk_filedialog.contents"

        def look():
            canvas = f"{dialog}.icons.cHull.canvas"
            try:
                call("update")
                for item in self.desktop.tk.splitlist(call(canvas, "find", "withtag", "text")):
                    text, ink = (
                        call(canvas, "itemcget", item, each) for each in ("-text", "-fill")
                    )
                    listed[text] = ink
            finally:
                call(f"{dialog}.f2.cancel", "invoke")

        self.desktop.bind_class("TkFDialog", "<Visibility>", lambda _: self.desktop.after(0, look))
        self.window.shell.choose_file_to_open("Open", ".txt")
        self.assertEqual((listed["shown"], ".hidden" in listed), ("black", False))


class QuestionTest(NotesTest):
    def ask(self, *events):
        """Send events to the default button. Return the answer, or None if there was none."""
        answered = []

        def answer_to(dialog):
            button = self.default_of(dialog)
            button.configure(command=lambda: answered.append(button["text"]))
            for sequence, options in events:
                button.event_generate(sequence, **options)
            self.wait_for(lambda: not dialog._release_timer.is_running)
            return "Cancel"

        self.answer_to = answer_to
        self.window.shell.ask("Save?", "", "Save", "Don't save", default="Save")
        return answered[0] if answered else None

    def default_of(self, dialog):
        self.wait_for(lambda: dialog.focus_get() in dialog.buttons.values())
        return dialog.focus_get()

    def test_a_key_answers_only_if_it_is_pressed_afresh_and_let_go(self):
        def key(kind, time):
            return f"<Key{kind}-Return>", {"time": time}

        self.assertIsNone(self.ask(key("Press", 10), key("Release", 500), key("Press", 500)))
        self.assertIsNone(self.ask(key("Release", 530), key("Press", 530), key("Release", 540)))
        self.assertEqual(self.ask(key("Press", 900), key("Release", 950)), "Save")

    def test_the_rest_of_a_double_click_is_not_an_answer(self):
        self.enter(mock.patch.object(dialogs, "DOUBLE_CLICK", 60))
        self.enter(mock.patch.object(dialogs.Question, "winfo_pointerxy", lambda _: (50, 50)))
        for x, expected in ((51, None), (90, "Save")):
            at = {"x": 3, "y": 3, "rootx": x, "rooty": 50}
            events = [(each, at) for each in ("<Enter>", "<Button-1>", "<ButtonRelease-1>")]
            self.assertEqual(self.ask(*events), expected)

    def test_the_default_of_a_confirmation_is_to_cancel(self):
        self.answer_to = lambda dialog: self.default_of(dialog)["text"]
        self.assertFalse(self.window.shell.confirm("Replace it?", "", "Replace"))


class JobTest(NotesTest):
    def test_keys_wait_for_a_job_and_are_then_obeyed_in_order(self):
        self.save_as("a.txt")
        self.window.is_held_up = True
        self.press("j", "a", "j", "a", "Mod-s")
        self.assertEqual(self.window.texts["alpha"], "")
        self.window.is_held_up = False
        self.wait_until_idle()
        self.assertEqual(read_text("a.txt", 100), "jaja")

    def test_cancelling_drops_them_and_says_so(self):
        self.window.is_held_up = True
        self.press("j", "a", "a", "Escape")
        self.assert_shows("with the 2 keys")
        self.press("b")
        self.assertEqual(self.window.texts, {"alpha": "", "beta": "b"})


KILLED = """
import os
from coursework.core.documents import Document
from coursework.core.recovery import RecoveryFolder, copies_of
documents = [Document(kind, "a.txt", lambda: "é", str) for kind in ("alpha", "beta")]
RecoveryFolder.new("notes").write(copies_of(documents))
os._exit(9)
"""


class RecoveryTest(NotesTest):
    def copies(self):
        return sorted(path.read_text() for path in recovery.recovery_root().glob("*/alpha.txt"))

    def crash_and_start_again(self):
        self.wait_until_idle()
        self.window.destroy()
        self.use(Notes(self.desktop))

    def test_work_comes_back_unsaved_and_still_belongs_to_its_file(self):
        self.save_as("a.txt")
        self.press("a", "a", "b")
        self.crash_and_start_again()
        self.assert_shows("the alpha (a.txt) and the beta (beta.txt)")
        self.press("F8")
        self.assert_hides("Unsaved work was kept")
        self.crash_and_start_again()
        self.press("F8", "Mod-s")
        self.assertEqual((read_text("a.txt", 9), self.window.texts["beta"]), ("aa", "b"))
        self.wait_for(lambda: len(os.listdir(recovery.recovery_root())) == 1)

    def test_a_file_that_changed_meanwhile_is_not_replaced_unasked(self):
        self.save_as("a.txt")
        self.press("a")
        self.crash_and_start_again()
        self.write("a.txt", "newer")
        self.answers = ["Cancel"]
        self.press("F8", "Mod-s")
        self.assertEqual(read_text("a.txt", 9), "newer")

    def test_saving_or_discarding_removes_the_copy(self):
        self.press("a")
        self.wait_for(lambda: self.copies() == ["a"])
        self.save_as("a.txt")
        self.wait_for(lambda: not os.listdir(recovery.recovery_root()))
        self.press("a")
        self.wait_for(lambda: self.copies() == ["aa"])
        self.answers = ["Don't save"]
        self.press("Mod-w")
        self.assertEqual(os.listdir(recovery.recovery_root()), [])

    def test_a_running_windows_copy_is_offered_to_nobody_and_a_dead_ones_to_one(self):
        self.press("a")
        self.wait_for(lambda: list(recovery.recovery_root().glob("*/index.json")))
        self.assertEqual(run_python("-c", KILLED).status, 9)
        first = self.use(Notes(self.desktop))
        self.use(Notes(self.desktop))
        self.assert_hides("Unsaved work")
        self.use(first)
        self.press("F8")
        self.assertEqual(first.texts["alpha"], "é")

    def test_an_offer_lasts_until_it_is_taken_or_discarded(self):
        self.press("a")
        self.crash_and_start_again()
        self.click_button("Not now")
        self.press("Mod-w")
        self.use(Notes(self.desktop))
        self.answers = ["Cancel", "Discard"]
        self.click_button("Discard")
        self.assertEqual(self.copies(), ["a"])
        self.click_button("Discard")
        self.assertEqual(self.copies(), [])
        self.assert_hides("Unsaved work")

    def test_the_first_released_format_opens_and_damage_is_explained(self):
        folder = recovery.recovery_root() / "notes-1"
        folder.mkdir(parents=True)
        for kind in ("alpha", "beta"):
            (folder / f"{kind}.txt").write_text(kind)
        (folder / "index.json").write_text("{")
        self.crash_and_start_again()
        self.assert_shows("cannot be read")
        (folder / "index.json").write_bytes((FORMATS / "recovery-1.json").read_bytes())
        self.press("F8")
        self.assertEqual(self.window.texts, {"alpha": "alpha", "beta": "beta"})
        self.assertEqual([each.is_unsaved for each in self.window.documents], [True, False])
