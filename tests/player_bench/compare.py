#!/usr/bin/env python3
"""Prints the time of the player's frame in Chromium beside the native one. "./run web bench" runs it."""
import re
import sys
import tempfile
from pathlib import Path

sys.path += [str(Path(__file__).resolve().parents[1] / folder) for folder in ("programs", "programs/web")]
from browser import Browser  # noqa: E402
from export_support import CHICANE, SAMPLES, run  # noqa: E402

FRAMES = """Math.min(...[0, 1, 2, 3].map(() => {
  chicane.game.ask({what: "start", stage: 0, rivals: 3, laps: 5, autopilot: true});
  const began = performance.now();
  for (let frame = 0; frame < 200; ++frame) {
    chicane.game.ask({what: "advance", seconds: 0.2, steer: 0, throttle: 0, brake: 0});
    chicane.game.draw(VIEW, 640, 360);
  }
  return (performance.now() - began) / 200;
}))"""

with tempfile.TemporaryDirectory() as name:
    page, data = Path(name) / "page.html", Path(name) / "data.json"
    run(CHICANE, "export", SAMPLES / "showcase.course.json", "--format", "html", "-o", page)
    data.write_text(re.search(r'id="data">(.*?)</script>', page.read_text())[1])
    native = [float(line) for line in run(CHICANE.with_name("player_bench"), data).stdout.split()]
    browser = Browser()
    try:
        browser.open(page.as_uri())
        for view, label in enumerate(("Road", "Top-down", "Mode 7", "Scene")):
            web = browser.value(FRAMES.replace("VIEW", str(view)))
            print(f"{label:9} native {native[view]:.2f} ms, Chromium {web:.2f} ms: {web / native[view]:.2f} times")
    finally:
        browser.close()
