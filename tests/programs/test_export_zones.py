"""Zones, surfaces and areas in the exports, against the distances of `zoned_course`."""
import os
import unittest
from xml.etree import ElementTree

from export_support import AWKWARD, OWN, ExportTest, data, pixels, run, tiled_properties


def section_at(got, s):
    return next(each for each in got["cross_sections"] if each["s"] <= s < each["s"] + each["length"])


def picked(item, keys):
    return [item[key] for key in keys.split()]


class Json(ExportTest):
    def test_zones_hold_only_what_they_set(self):
        zones = data(self.zoned_course())["zones"]
        self.assertEqual(zones[0], {"name": AWKWARD, "from_s": 20, "to_s": 100, "length_m": 80, "ramp": 20,
                                    "side": "right", "beyond": "water", "walls": True, "properties": OWN})
        self.assertEqual(picked(zones[3], "surface across ramp"), ["boost", [-1, 3], 10])
        self.assertIs(zones[6]["kerbs"], False)

    def test_a_zone_may_cross_the_start_line(self):
        got = data(self.course(version=2, profile={"segment_m": 2}, segments=[{"id": 1, "count": 100}], zones=[
            {"from": {"id": 1, "fraction": 0.9}, "to": {"id": 1, "fraction": 0.2}, "cover": "tunnel"}]))
        self.assertEqual(picked(got["zones"][0], "from_s to_s length_m"), [180, 40, 60])
        self.assertEqual([picked(each, "s cover") for each in got["cross_sections"]],
                         [[0, "tunnel"], [40, "none"], [180, "tunnel"]])

    def test_cross_sections_have_the_zones_applied(self):
        got = data(self.zoned_course())
        self.assertEqual([picked(side, "beyond walls") for side in section_at(got, 50)["sides"]],
                         [["cliff", False], ["water", True]])
        taper = section_at(got, 125)
        self.assertEqual(picked(taper, "s length width width_end lanes cover"), [120, 20, 12, 8, 2, "tunnel"])
        self.assertEqual([picked(line, "at at_end") for line in taper["lines"]], [[-0.5, -1], [0, 0], [0.5, 1]])
        self.assertEqual(section_at(got, 170)["lines"], [{"at": 0, "at_end": 0}])
        self.assertEqual(section_at(got, 250)["patches"],
                         [{"left": -1, "right": 3, "surface": "boost", "surface_index": 8}])
        self.assertEqual([picked(side, "shoulder shoulder_end surface") for side in section_at(got, 285)["sides"]],
                         [[2, 5, "sand"], [2, 2, "shoulder"]])
        self.assertEqual([got["cross_sections"][each["cross_section"]] for each in got["segments"]],
                         [section_at(got, s) for s in range(1, 600, 2)])

    def test_a_game_that_knows_no_zones_gets_their_widths(self):
        got = data(self.zoned_course())
        table = [row["width"] for row in got["table"] for _ in range(row["count"])]
        for widths in (table, *([each["width"] for each in got[key]] for key in ("segments", "centre_line"))):
            self.assertEqual((widths[20], widths[85], widths[200]), (12, 8, 12))

    def test_surfaces_areas_names_and_paint(self):
        got = data(self.zoned_course())
        self.assertEqual([picked(each, "name value") for each in got["surfaces"]],
                         [*([name, value] for value, name in
                            enumerate("off shoulder road wall dirt sand ice water boost jump".split())), [AWKWARD, 20]])
        self.assertEqual(picked(got["surfaces"][10], "colour speed grip effect"), ["#202030", 0.25, 0.5, "none"])
        self.assertEqual(got["areas"], [{"name": AWKWARD, "surface": AWKWARD, "surface_index": 10, "properties": OWN,
                                         "corners": [[2, 380], [30, 380], [30, 410], [2, 410]]}])
        self.assertEqual(got["named_rows"], [{"name": AWKWARD, "s": 500, "segment": 250, "length": 100}])
        self.assertEqual([row["name"] for row in got["table"] if row["name"]], [AWKWARD])
        self.assertEqual(picked(got["themes"][0], "water rock tunnel lane_lines edge_lines line_width kerb_width"),
                         ["#0000ff", "#ff00ff", "#ff0000", "solid", "staggered", 1.5, 1.25])


class Tiled(ExportTest):
    def test_tiled_reads_the_new_layers(self):
        again = self.folder / "again.tmx"
        run("tiled", "--export-map", "tmx", self.write(self.zoned_course(), "tiled", "map.tmx"), again,
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder)})
        root = ElementTree.parse(again).getroot()
        frame = tiled_properties(root)

        def layer(name):
            return root.findall(f"objectgroup[@name='{name}']/object")

        def box(element):
            points = [[float(word) for word in point.split(",")]
                      for point in element.find("polygon").get("points").split()]
            east = [frame["west"] + (float(element.get("x")) + x) * frame["cell"] for x, _ in points]
            north = [frame["north"] - (float(element.get("y")) + y) * frame["cell"] for _, y in points]
            return [min(east), min(north), max(east), max(north)]

        coast = layer("zones")[0]
        self.assertEqual(coast.get("name"), AWKWARD)
        self.assertEqual(tiled_properties(coast), {
            "chicane_from_s": 20, "chicane_to_s": 100, "chicane_length_m": 80, "chicane_ramp": 20,
            "chicane_side": "right", "chicane_beyond": "water", "chicane_walls": True, **OWN})
        self.assertClose([box(coast), box(layer("surfaces")[0]), box(layer("areas")[0])],
                         [[-8, 20, 8, 100], [-1, 240, 3, 260], [2, 380, 30, 410]], 0.01)
        self.assertEqual(picked(tiled_properties(layer("areas")[0]), "chicane_surface chicane_value"), [AWKWARD, 20])
        tunnel = next(each for each in layer("cross sections") if tiled_properties(each)["chicane_s"] == 140)
        self.assertClose(box(tunnel), [-6, 140, 6, 200], 0.01)
        self.assertEqual(picked(tiled_properties(tunnel), "chicane_cover chicane_lanes chicane_left_walls"),
                         ["tunnel", 2, True])
        self.assertEqual([(row.get("name"), tiled_properties(row)["chicane_s"]) for row in layer("rows")],
                         [(AWKWARD, 500)])
        self.assertEqual(tiled_properties(layer("themes")[0])["chicane_kerb_width"], 1.25)


class Svg(ExportTest):
    def test_the_picture_shows_zones_and_areas(self):
        file, picture, scale = self.write(self.zoned_course(), "svg", "map.svg"), self.folder / "map.png", 4
        left, top, wide, high = map(float, ElementTree.parse(file).getroot().get("viewBox").split())
        columns = round(wide * scale)
        run("rsvg-convert", "-w", columns, "-h", round(high * scale), "-b", "white", file, "-o", picture)
        colours = pixels(picture, "rgb")
        road, nothing = "59616e", "ffffff"
        for x, y, colour in ((0, 50, road), (15, 50, "0000ff"), (-15, 50, "ff00ff"), (8.5, 50, "00ffff"),
                             (0, 170, "20222a"), (7.5, 170, nothing), (2, 250, "ff8a1e"), (-3, 250, road),
                             (0, 310, "c4ecf8"), (-10, 310, "ebd291"), (10, 310, nothing),
                             (4, 390, road), (4, 405, "202030"), (20, 390, "202030")):
            at = 3 * (int((-y - top) * scale) * columns + int((x - left) * scale))
            self.assertEqual(colours[at:at + 3].hex(), colour, (x, y))


if __name__ == "__main__":
    unittest.main()
