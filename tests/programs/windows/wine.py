"""Runs the Windows build under Wine."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

from desktop import Editor, Screen
from export_support import SAMPLES, run

BUILD = Path(os.environ["CHICANE_BUILD"])
WINE = SAMPLES.parent / "scripts/wine"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def chicane(*words, **options):
    return run(WINE, BUILD / "bin/chicane.exe", *words, **options)


class Desktop:
    """A screen with a window manager, and a Windows of its own, because one Wine serves one screen."""

    def __init__(self, width=1366, height=768):
        self.screen = Screen(width, height)
        self.folder = tempfile.TemporaryDirectory()
        self.drive = Path(self.folder.name) / "wine/drive_c"
        self.environment = {**os.environ, "DISPLAY": self.screen.display, "WINEPREFIX": str(self.drive.parent)}
        self.manager = subprocess.Popen(["openbox"], env=self.environment, stderr=subprocess.DEVNULL)
        self.run("wineboot")
        self.user = next(folder for folder in (self.drive / "users").iterdir() if folder.name != "Public")

    def run(self, *words, status=0):
        # Wine's own services would keep a pipe open.
        with tempfile.TemporaryFile() as output:
            done = subprocess.run([WINE, *words], env=self.environment, stdout=output, stderr=output, timeout=300)
            output.seek(0)
            text = output.read().decode(errors="replace")
        assert done.returncode == status, text
        return text

    def close(self):
        for flag in ("-k", "-w"):
            subprocess.run(["wineserver", flag], env=self.environment, check=False)
        self.manager.terminate()
        self.manager.wait()
        self.screen.close()
        self.folder.cleanup()


class WineEditor(Editor):
    def __init__(self, desktop, program, *arguments):
        self.desktop = desktop
        super().__init__(program, desktop.screen, Path(desktop.folder.name), *arguments)

    def launch(self, program, home, arguments):
        self.environment["WINEPREFIX"] = self.desktop.environment["WINEPREFIX"]
        return subprocess.Popen([WINE, program, "--test-report", windows_path(self.report_file), *arguments],
                                env=self.environment, cwd=home)

    def window_named(self, name):
        words = ["xdotool", "search", "--sync", "--onlyvisible", "--name", name]
        return run(*words, env=self.environment).stdout.split()[0].decode()

    def come_to_front(self):
        self.window = self.window_named("Chicane$")
        self.xdotool("windowactivate", "--sync", self.window)
        self.origin = self.box()[:2]

    def box(self):
        """The left, top, width and height of the window's contents."""
        text = run("xwininfo", "-id", self.window, env=self.environment).stdout.decode()
        return tuple(int(re.search(rf"{name}: +(-?\d+)", text)[1])
                     for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"))

    def answer_file_dialog(self, title, text):
        self.xdotool("windowactivate", "--sync", self.window_named(title))
        self.xdotool("sleep", 1, "key", "Home", "shift+End", "type", "--delay", 40, "--", text)
        self.xdotool("key", "Return")
