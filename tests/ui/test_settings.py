import os
import sys
from pathlib import Path
from unittest import mock

from coursework.ui.settings import Settings, load_settings, save_changes, settings_file
from tests.support import FORMATS, FolderTest


class SettingsTest(FolderTest):
    def read(self, content):
        Path(settings_file()).parent.mkdir(parents=True, exist_ok=True)
        Path(settings_file()).write_bytes(content)
        return load_settings()

    def test_they_are_remembered(self):
        self.assertEqual(load_settings(), Settings())
        save_changes(Settings(), chosen := Settings("contrast", 150, False, "課"))
        self.assertEqual(load_settings(), chosen)

    def test_two_copies_keep_each_others_changes(self):
        start = Settings()
        save_changes(start, start._replace(theme="dark", explained="a"))
        save_changes(start, start._replace(text_size=150, explained="b"))
        self.assertEqual(load_settings(), Settings("dark", 150, explained="a b"))

    def test_the_first_released_format_opens(self):
        first = (FORMATS / "settings-1.json").read_bytes()
        self.assertEqual(self.read(first), Settings("dark", 150, False, "lectures"))

    def test_only_a_damaged_setting_is_lost(self):
        damaged = b'{"version": 1, "theme": "pink", "text_size": 125, "sound": 0}'
        self.assertEqual(self.read(damaged), Settings(text_size=125))

    def test_no_damage_stops_the_program(self):
        first = (FORMATS / "settings-1.json").read_bytes()
        self.assert_survives_damage(
            lambda path: self.assertIn(self.read(path.read_bytes()).theme, ("dark", "light")), first
        )

    def test_nowhere_to_write_does_not_stop_it_either(self):
        Path(settings_file()).parents[1].mkdir(parents=True, exist_ok=True)
        Path(settings_file()).parent.touch()
        save_changes(Settings(), Settings("dark"))
        self.assertEqual(load_settings(), Settings())

    def test_each_system_has_its_own_folder(self):
        folders = {"APPDATA": str(self.folder / "roaming"), "XDG_CONFIG_HOME": ""}
        places = {"win32": "roaming", "darwin": "Library/Application Support", "linux": ".config"}
        for platform, place in places.items():
            with mock.patch.dict(os.environ, folders), mock.patch.object(sys, "platform", platform):
                found = settings_file()
            self.assertEqual(Path(found), self.folder / place / "coursework" / "settings.json")
