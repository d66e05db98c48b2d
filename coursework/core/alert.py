"""An error that nobody would see on a console, shown in a dialog. It needs no Tk.

The launcher uses this to say that Python is too old, so it must load on any Python 3.
"""

import sys

ERROR_ICON = 0x10
QUERY_ONLY = 0x1000  # the least right to another process that reveals its name

if sys.platform == "win32":
    import ctypes

    def alert(text: str) -> None:
        """pythonw has no console, and after a double click the console closes with the program."""
        if sys.__stderr__ is None or (sys.__stderr__.isatty() and not was_run_from_a_shell()):
            ctypes.windll.user32.MessageBoxW(None, text, "Coursework", ERROR_ICON)

    def was_run_from_a_shell() -> bool:
        """After a double click, the console has only python.exe and perhaps py.exe."""
        processes = (ctypes.c_ulong * 8)()
        count = ctypes.windll.kernel32.GetConsoleProcessList(processes, len(processes))
        return count == 0 or not all(name_of(each).startswith("py") for each in processes[:count])

    def name_of(process: int) -> str:
        kernel = ctypes.windll.kernel32
        path, size = ctypes.create_unicode_buffer(1024), ctypes.c_ulong(1024)
        handle = ctypes.c_void_p(kernel.OpenProcess(QUERY_ONLY, False, process))
        kernel.QueryFullProcessImageNameW(handle, 0, path, ctypes.byref(size))
        kernel.CloseHandle(handle)
        return path.value.rpartition("\\")[2].lower()

else:

    def alert(text: str) -> None:
        """Elsewhere standard error is a terminal that stays open, or the desktop's log."""
