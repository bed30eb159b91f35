"""Runs the editor on a screen of its own, and works it with real key and mouse events."""

import json
import os
import re
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Point = tuple[float, float]
PATIENCE = 60
# In milliseconds, of which xdotool leaves half between two letters. GLFW takes a key's second press within one
# millisecond for an input method's echo, and does not report it.
KEY_DELAY = 4


class Screen:
    """An Xvfb server."""

    def __init__(self, width: int = 1280, height: int = 720) -> None:
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", f"{width}x{height}x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self.server.stdout
        self.display = ":" + self.server.stdout.readline().strip()

    def close(self) -> None:
        self.server.terminate()
        self.server.communicate()


class Editor:
    """One run of chicane-editor, with `home` as its home folder. Each step waits until the editor has drawn it."""

    def __init__(self, program: Path, screen: Screen, home: Path, *arguments: str, language: str = "en") -> None:
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("XDG_", "WAYLAND"))}
        self.environment.update(DISPLAY=screen.display, HOME=str(home), LANGUAGE=language, LC_ALL="C.UTF-8")
        self.report_file = home / f".report-{time.monotonic_ns()}.json"
        self.process = self.launch(program, home, arguments)
        self.pointer: Point = (0, 0)
        # Where the window's contents begin on the screen.
        self.origin = (0, 0)
        self.wait(lambda report: report["settled"])
        self.come_to_front()

    def launch(self, program: Path, home: Path, arguments: tuple[str, ...]) -> subprocess.Popen[bytes]:
        return subprocess.Popen([program, "--test-report", self.report_file, *arguments],
                                env=self.environment, cwd=home)

    def come_to_front(self) -> None:
        self.xdotool("search", "--all", "--onlyvisible", "--pid", self.process.pid, "--name", "Chicane",
                     "windowraise", "%1", "windowfocus", "%1")

    def find_origin(self) -> None:
        """Under a window manager, which puts the window where it likes."""
        search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(self.process.pid), "--name", "Chicane"]
        window = subprocess.check_output(search, env=self.environment, text=True).split()[0]
        facts = subprocess.check_output(["xwininfo", "-id", window], env=self.environment, text=True)
        left, top = re.findall(r"Absolute upper-left [XY]: +(-?\d+)", facts)
        self.origin = (int(left), int(top))

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def wait(self, condition: Callable[[dict[str, Any]], Any]) -> dict[str, Any]:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            assert self.process.poll() is None, f"the editor ended with status {self.process.returncode}"
            try:
                report: dict[str, Any] = json.loads(self.report_file.read_text(encoding="utf-8"))
                if condition(report):
                    return report
            except (FileNotFoundError, ValueError):
                pass  # It is being written.
            time.sleep(0.02)
        raise AssertionError("the editor never got there; it shows " + self.report_file.read_text(encoding="utf-8"))

    @property
    def report(self) -> dict[str, Any]:
        return self.wait(lambda _: True)

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def send(self, events: int, *words: object) -> None:
        """Runs xdotool, whose words make at least this many events."""
        expected = self.report["events"] + events
        self.xdotool(*words)
        self.wait(lambda report: report["events"] >= expected and report["settled"])

    def place(self, name: str, across: float = 0.5, down: float = 0.5) -> Point:
        """A place within the thing of that name."""
        left, top, right, bottom = self.wait(lambda report: name in report["places"])["places"][name]
        return left + (right - left) * across, top + (bottom - top) * down

    def move(self, to: str | Point) -> None:
        x, y = (round(value) for value in (self.place(to) if isinstance(to, str) else to))
        if (x, y) != self.pointer:
            self.send(1, "mousemove", self.origin[0] + x, self.origin[1] + y)
        self.pointer = (x, y)

    def click(self, target: str | Point, button: int = 1) -> None:
        self.move(target)
        self.send(2 if button <= 3 else 1, "click", button)

    def drag(self, start: str | Point, right: float, down: float, button: int = 1, release: bool = True) -> None:
        self.move(start)
        x, y = self.pointer
        self.send(1, "mousedown", button)
        for share in (0.5, 1):
            self.move((x + right * share, y + down * share))
        if release:
            self.send(1, "mouseup", button)

    def key(self, *chords: str) -> None:
        """Far quicker than a hand."""
        self.send(sum(2 * len(chord.split("+")) for chord in chords), "key", "--delay", KEY_DELAY, *chords)

    def type(self, text: str) -> None:
        self.send(3 * len(text), "type", "--delay", KEY_DELAY, "--", text)

    def command(self, words: str) -> None:
        """Through the command palette."""
        self.key("ctrl+k")
        self.type(words)
        self.key("Return")

    def screenshot(self, path: Path | str) -> None:
        subprocess.run(["import", "-window", "root", str(path)], env=self.environment, check=True)
