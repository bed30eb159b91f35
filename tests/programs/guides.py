"""The steps of the three guides in docs, as a designer takes them.

A test follows them, and scripts/screenshots takes their pictures. Each saves its game in the editor's home folder.
"""

from collections.abc import Callable
from pathlib import Path

from desktop import Editor

# Called with the name of a picture in docs/images, when the editor shows it.
Picture = Callable[[str], None]


def choose(editor: Editor, *steps: str) -> None:
    for step in steps:
        editor.click(step)


def enter(editor: Editor, text: str) -> None:
    editor.type(text)
    editor.key("Return")


def new_game(editor: Editor, kind: str, name: str) -> None:
    choose(editor, "New game…", kind)
    enter(editor, f"~/{name}/{name}")
    editor.click("Make it")


def close_notices(editor: Editor) -> None:
    """One that went by itself would move the next dialog under the pointer."""
    while editor.report["notices"]:
        editor.key("Escape")


def export(editor: Editor, form: str, written: Path, picture: Callable[[], None] = lambda: None) -> None:
    close_notices(editor)
    editor.key("ctrl+shift+e")
    editor.click(f"format:{form}")
    editor.wait(lambda report: {"export-preview", "export-picture"} & set(report["places"]))
    picture()
    editor.click("Export")
    editor.wait(lambda report: not report["exporting"] and report["settled"] and written.exists())


def build_stage(editor: Editor, stage: str, pieces: list[str], theme: str) -> None:
    editor.key("ctrl+j")
    choose(editor, f"stage:{stage}", "Open")
    for piece in pieces:
        choose(editor, "Piece", f"item:piece-{piece}")
    choose(editor, "tab:Look", "field:Theme", theme)
    choose(editor, "menu:Insert", "item:add-traffic")


def pseudo_3d(editor: Editor, home: Path, picture: Picture) -> None:
    new_game(editor, "Pseudo-3D", "sunrun")
    for name in ("Desert", "City"):
        choose(editor, "stage:stage-1", "new-stage")
        enter(editor, name)

    build_stage(editor, "stage-1", ["s-bend", "hill", "corner"], "Coast")
    editor.drag(editor.place("lane:Zones", 0.55), 160, 0)
    editor.click("item:zone-tunnel")
    editor.drag(editor.place("lane:Zones", 0.02), 320, 0)
    choose(editor, "menu:Right side", "item:zone-sea-right")
    editor.click(editor.place("strips", 0.3, 0.1))
    picture("guide-road-stage.png")
    build_stage(editor, "desert", ["rolling-hills", "s-bend"], "Desert sunset")
    build_stage(editor, "city", ["chicane", "corner"], "Night city")

    editor.key("ctrl+j")
    choose(editor, "menu:Course", "item:set-clock")
    editor.key("ctrl+alt+s")
    picture("guide-road-stages.png")
    editor.key("F5")
    editor.wait(lambda report: report["playing"])
    editor.key("Escape")

    export(editor, "json", home / "sunrun/desert.json")
    export(editor, "html", home / "sunrun/sunrun.html")
    close_notices(editor)
    editor.key("ctrl+j", "F9")
    editor.click("Try it with the example game")


def draw_circuit(editor: Editor, corners: list[tuple[float, float]]) -> None:
    for across, down in corners:
        editor.click(editor.place("frame", across, down))
    editor.click("point:1")


def kart_cup(editor: Editor, home: Path, picture: Picture) -> None:
    new_game(editor, "Top-down", "cup")
    choose(editor, "stage:stage-1", "Open", "menu:Course", "menu:Frame", "item:frame-size-1024", "fill-map")
    draw_circuit(editor, [(0.15, 0.85), (0.15, 0.15), (0.5, 0.15), (0.5, 0.45), (0.85, 0.45), (0.85, 0.85)])

    editor.key("j")
    for across, down in ((0.85, 0.62), (0.72, 0.7), (0.6, 0.85)):
        editor.click(editor.place("frame", across, down))
    editor.click("tool-select")
    editor.click(editor.place("frame", 0.15, 0.32), button=3)
    editor.click("item:zone-boost")
    editor.click(editor.place("frame", 0.3, 0.15), button=3)
    choose(editor, "menu:Row across the road", "Item box")
    choose(editor, "Area", "Ice")
    for across, down in ((0.6, 0.39), (0.72, 0.39), (0.72, 0.51), (0.6, 0.51), (0.6, 0.39)):
        editor.click(editor.place("frame", across, down))
    picture("guide-kart-map.png")
    choose(editor, "fill-map", "menu:Course", "item:auto-checkpoints")

    choose(editor, "menu:Drive", "menu:Rivals", "item:rivals-7")
    editor.key("shift+F5")
    editor.wait(lambda report: report["playing"])
    picture("guide-kart-race.png")
    editor.key("Escape")

    choose(editor, "menu:Game", "item:new-stage")
    editor.key("Return")
    choose(editor, "Open", "fill-map")
    draw_circuit(editor, [(0.2, 0.8), (0.2, 0.2), (0.8, 0.2), (0.6, 0.5), (0.8, 0.8)])
    choose(editor, "fill-map", "menu:Course", "item:auto-checkpoints")
    editor.key("ctrl+alt+s")

    export(editor, "ground-png", home / "cup/stage-1-ground.png", lambda: picture("guide-kart-export.png"))
    export(editor, "surface-png", home / "cup/stage-1-surface.png")
    export(editor, "tiled", home / "cup/stage-1.tmx")
    export(editor, "html", home / "cup/cup.html")


def wolf_town(editor: Editor, home: Path, picture: Picture) -> None:
    editor.click("Scene without a road")
    choose(editor, "Structure", "item:place-house")
    editor.click(editor.place("map", 0.5, 0.3))
    editor.click("cut-door")
    editor.click(editor.place("scene", 0.44, 0.38))
    picture("guide-town-house.png")
    editor.key("Escape")
    editor.click("keep-prefab")
    enter(editor, "House")
    editor.key("ctrl+r")
    enter(editor, "3")

    choose(editor, "Single object", "Tree")
    for across in (0.42, 0.58, 0.7):
        editor.click(editor.place("map", across, 0.62))
    editor.key("Escape")
    picture("guide-town-street.png")
    editor.key("F7")
    editor.wait(lambda report: report["playing"])
    editor.key("Escape")
    editor.click("as-wolf")

    editor.key("ctrl+s")
    enter(editor, "~/town")
    export(editor, "wolf-csv", home / "town-wolf.csv", lambda: picture("guide-town-export.png"))
    export(editor, "html", home / "town.html")
