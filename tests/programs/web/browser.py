"""Works Chromium through its DevTools pipe, with real key and mouse events."""
import base64
import functools
import http.server
import json
import os
import select
import shutil
import subprocess
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

PATIENCE = 90
KEY_CODES = {"Enter": 13, "Escape": 27, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "F5": 116}
MODIFIERS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}


class Site:
    """A plain host for one folder, on this machine."""

    def __init__(self, folder: Path) -> None:
        class Quiet(http.server.SimpleHTTPRequestHandler):
            def log_message(self, format: str, *args: Any) -> None:
                pass

        handler = functools.partial(Quiet, directory=str(folder))
        self.server = http.server.ThreadingHTTPServer(("localhost", 0), handler)
        self.address = f"http://localhost:{self.server.server_port}/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def close(self) -> None:
        self.server.shutdown()
        self.server.server_close()


class Browser:
    """One page, in a browser with a new profile."""

    def __init__(self, width: int = 1280, height: int = 720, language: str = "en") -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.downloads = self.folder / "downloads"
        (commands, self.to_browser), (self.from_browser, answers) = os.pipe(), os.pipe()
        flags = ["--headless", "--remote-debugging-pipe", "--enable-unsafe-swiftshader", "--no-first-run",
                 "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync",
                 f"--user-data-dir={self.folder}/profile", f"--accept-lang={language}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")
        # It expects the pipes as files 3 and 4.
        command = ["bash", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null', "-", *flags]
        self.process = subprocess.Popen(command, stdin=commands, stdout=answers, stderr=subprocess.DEVNULL)
        os.close(commands)
        os.close(answers)
        self.unread = b""
        self.sent = 0
        self.events: list[Any] = []
        self.session = ""
        self.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))
        page = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=page, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.call(domain + ".enable")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.resize(width, height)

    def close(self) -> None:
        os.close(self.to_browser)
        os.close(self.from_browser)
        self.process.terminate()
        self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def post(self, method: str, **params: Any) -> int:
        self.sent += 1
        message = {"id": self.sent, "method": method, "params": params}
        if self.session:
            message["sessionId"] = self.session
        with open(self.to_browser, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(message).encode() + b"\0")
        return self.sent

    def call(self, method: str, **params: Any) -> Any:
        number = self.post(method, **params)
        while True:
            while b"\0" not in self.unread:
                assert select.select([self.from_browser], [], [], PATIENCE)[0], f"no answer to {method}"
                more = os.read(self.from_browser, 1 << 20)
                assert more, "the browser has ended"
                self.unread += more
            text, self.unread = self.unread.split(b"\0", 1)
            message = json.loads(text)
            if message.get("id") == number:
                assert "error" not in message, message
                return message["result"]
            self.events.append(message)
            if message.get("method") == "Page.javascriptDialogOpening":
                self.post("Page.handleJavaScriptDialog", accept=True)

    def seen(self, method: str) -> list[Any]:
        self.value("0")
        return [event["params"] for event in self.events if event.get("method") == method]

    def errors(self) -> list[Any]:
        logged = [each["entry"] for each in self.seen("Log.entryAdded") if each["entry"]["level"] == "error"]
        printed = [each for each in self.seen("Runtime.consoleAPICalled") if each["type"] == "error"]
        return self.seen("Runtime.exceptionThrown") + logged + printed

    def requests(self) -> list[str]:
        addresses = [each["request"]["url"] for each in self.seen("Network.requestWillBeSent")]
        return [address for address in addresses if not address.startswith(("data:", "blob:"))]

    def resize(self, width: int, height: int, scale: int = 1, phone: bool = False) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=scale,
                  mobile=phone)
        self.call("Emulation.setTouchEmulationEnabled", enabled=phone, maxTouchPoints=5)

    def before_each_page(self, script: str) -> None:
        self.call("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, address: str) -> None:
        self.value("delete window.chicane")
        self.call("Page.navigate", url=address)
        self.wait("window.chicane !== undefined")

    def value(self, script: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait(self, condition: str | Callable[[], Any]) -> Any:
        """For a script or a function to give something true."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if found := self.value(condition) if isinstance(condition, str) else condition():
                return found
            time.sleep(0.02)
        raise AssertionError(f"never got to {condition}: {self.value('document.body.innerText')} {self.errors()}")

    def hold(self, key: str, down: bool = True, modifiers: int = 0, **more: Any) -> None:
        is_letter = len(key) == 1
        code = ("Digit" if key.isdigit() else "Key") + key.upper() if is_letter and key.isalnum() else key
        number = ord(key.upper()) if is_letter and key.isalnum() else KEY_CODES.get(key, 0)
        text = {"Enter": "\r"}.get(key, key if is_letter else "") if down and modifiers in (0, 8) else ""
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", key=key, code=code, text=text,
                  windowsVirtualKeyCode=number, modifiers=modifiers, **more)

    def press(self, chord: str, **more: Any) -> None:
        *held, key = chord.split("+")
        self.hold(key, True, sum(MODIFIERS[name] for name in held), **more)
        self.hold(key, False)

    def click_at(self, x: float, y: float) -> None:
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)
        for kind, buttons in (("mousePressed", 1), ("mouseReleased", 0)):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", buttons=buttons, clickCount=1)

    def middle_of(self, name: str) -> tuple[float, float]:
        box = self.value(f"document.getElementById('{name}').getBoundingClientRect().toJSON()")
        assert box["width"] > 0, f"{name} does not show"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drop(self, *files: Path) -> None:
        data = {"items": [], "files": [str(file) for file in files], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.call("Input.dispatchDragEvent", type=kind, x=400, y=400, data=data)

    def take_download(self, name: str) -> bytes:
        file = self.downloads / name
        self.wait(lambda: file.exists() and file.stat().st_size > 0)
        contents = file.read_bytes()
        file.unlink()
        return contents

    def screenshot(self, path: Path | str) -> None:
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
