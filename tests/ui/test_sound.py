import os
import sys
import unittest
import wave
from itertools import pairwise
from unittest import mock

from coursework.ui import sound
from coursework.ui.sound import Note
from coursework.ui.speaker import RATE, Speaker, synthesise
from tests.support import FolderTest

BEEP, BOOP = (Note(440, 440, 0.1),), (Note(220, 110, 0.05, noise=0.5),)


class SoundTest(FolderTest):
    def speaker(self, command):
        with mock.patch.object(sound, "find_player", return_value=command):
            speaker = Speaker()
        self.addCleanup(speaker.close)
        return speaker

    def test_a_note_has_its_pitch_and_length_and_does_not_click(self):
        samples = synthesise(BEEP)
        rises = sum(before <= 0 < after for before, after in pairwise(samples))
        self.assertEqual((len(samples), samples[0]), (RATE // 10, 0))
        self.assertAlmostEqual(rises, 44, delta=1)
        self.assertLess(abs(samples[-1]), 20)

    @unittest.skipIf(sys.platform == "win32", "Windows starts no player")
    def test_sounds_neither_block_nor_pile_up(self):
        speaker = self.speaker([sys.executable, "-c", "import time; time.sleep(60)"])
        speaker.play(BEEP)
        first = speaker._playing
        self.assertIsNone(first.poll())
        with wave.open(first.args[-1]) as file:
            self.assertEqual(file.readframes(RATE), synthesise(BEEP).tobytes())
        speaker.play(BOOP)
        second = speaker._playing
        self.assertEqual((first.poll() is None, second.poll() is None), (False, True))
        speaker.close()
        self.assertIsNotNone(second.poll())
        self.assertFalse(os.path.exists(second.args[-1]))

    @unittest.skipIf(sys.platform == "win32", "Windows starts no player")
    def test_a_missing_or_broken_player_is_only_silence(self):
        self.assertFalse(self.speaker(None).works)
        broken = self.speaker([str(self.folder / "gone")])
        broken.play(BEEP)
        self.assertFalse(broken.works)

    def test_the_player_is_found_on_the_path(self):
        with mock.patch.dict(os.environ, PATH=str(self.folder)):
            self.assertIsNone(sound.find_player())
            self.write("aplay", "").chmod(0o755)
            self.assertEqual(sound.find_player(), [str(self.folder / "aplay"), "-q"])

    def test_windows_plays_a_file_without_waiting(self):
        winsound = mock.Mock(SND_FILENAME=1, SND_ASYNC=2, SND_NODEFAULT=4)
        with (
            mock.patch.object(sys, "platform", "win32"),
            mock.patch("coursework.ui.speaker.winsound", winsound, create=True),
        ):
            self.speaker(None).play(BEEP)
        path, flags = winsound.PlaySound.call_args.args
        self.assertEqual((os.path.getsize(path), flags), (44 + 2 * RATE // 10, 7))
