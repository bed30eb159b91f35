"""The maps of a top-down or Mode 7 game: the frame, the coloured ground and its tiles."""
import json
import os
import unittest
import xml.etree.ElementTree as ElementTree

from export_support import CHICANE, SAMPLES, ExportTest, data, pixels, run, tiled_properties

KART = SAMPLES / "kart-circuit.course.json"


def colours(png):
    raw = pixels(png, "rgb")
    return [raw[i:i + 3] for i in range(0, len(raw), 3)]


def lava_pool(painted):
    """The orange pixels in that part of the kart circuit's map."""
    near = (y * 1024 + x for y in range(275, 372) for x in range(676, 790))
    return {i for i in near if painted[i][0] - painted[i][1] > 100}


def describe(png, pattern):
    return run("identify", "-format", pattern, png).stdout.decode()


def tiles_of(tmx):
    """Each place's tile, from 0, and each tile's properties."""
    root = ElementTree.parse(tmx).getroot()
    return ([int(number) - 1 for number in root.findtext("layer/data").split(",")],
            [tiled_properties(tile) for tile in root.findall("tileset/tile")])


class Maps(ExportTest):
    def straight(self, **keys):
        """Runs north from the origin. In this frame the road is columns 20 to 43, and the shoulders 4 more."""
        return self.course(version=2, closed=False, segments=[{"count": 100}], road={"lanes": 1, "kerbs": False},
                           frame={"west": -16, "north": 100, "width": 64, "height": 32}, **keys)

    def test_the_kart_sample_gives_three_maps_that_line_up(self):
        ground = self.write(KART, "ground-png", "ground.png")
        surface = self.write(KART, "surface-png", "surface.png")
        tmx = self.write(KART, "tiled", "map.tmx", "--max-tiles", 256, "--tile-cells", 8)
        self.assertEqual(describe(ground, "%wx%h"), "1024x1024")
        self.assertEqual(describe(surface, "%wx%h %c"), describe(ground, "%wx%h %c"))
        place = json.loads(describe(ground, "%c"))
        self.assertEqual({key: tiled_properties(ElementTree.parse(tmx).getroot())[key] for key in place}, place)
        self.assertEqual({key: data(KART)["terrain"][key] for key in place}, place)

        values, painted = pixels(surface), colours(ground)
        lava = next(each["value"] for each in data(KART)["surfaces"] if each["name"] == "Lava")
        pool = {i for i, value in enumerate(values) if value == lava}
        self.assertGreater(len(pool), 4000)
        # A cell whose centre lies on the very edge may go either way.
        self.assertLessEqual(len(lava_pool(painted) ^ pool), 3)

        run("tmxrasterizer", "--show-layer", "terrain", tmx, self.folder / "tiles.png",
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        self.assertEqual(describe(self.folder / "tiles.png", "%wx%h"), "1024x1024")
        places, tiles = tiles_of(tmx)
        self.assertLessEqual(len(tiles), 256)
        lists = [list(map(int, tile["chicane_surfaces"].split(","))) for tile in tiles]
        tiled = [lists[places[y // 8 * 128 + x // 8]][y % 8 * 8 + x % 8] for y in range(1024) for x in range(1024)]
        tiled_pool = {i for i, value in enumerate(tiled) if value == lava}
        # A tile with such a cell may be used in several places.
        self.assertLessEqual(len(lava_pool(colours(self.folder / "tiles.png")) ^ tiled_pool), 8)
        self.assertEqual(set(tiled), set(values))

        def misses(shift):
            return sum(a != b for a, b in zip(tiled, values[shift:] + values[:shift]))
        self.assertLess(misses(0), 0.01 * len(values))
        self.assertLess(misses(0), min(map(misses, (1, -1, 1024, -1024))))

    def test_the_frame_is_the_default_and_options_win(self):
        course = self.straight()
        row = bytes([0] * 16 + [1] * 4 + [2] * 24 + [1] * 4 + [0] * 16)
        self.assertEqual(pixels(self.write(course, "terrain-png", "a.png")), row * 32)
        self.assertEqual(pixels(self.write(course, "terrain-png", "a.png", "--cell", 1)), row[::2] * 16)
        self.assertEqual(pixels(self.write(course, "terrain-png", "a.png", "--bounds=0,50,4,1")), bytes([2] * 4))

    def test_enough_tiles_give_the_very_picture(self):
        course = self.straight()
        tmx = self.write(course, "tiled", "map.tmx", "--max-tiles", 128)
        run("tmxrasterizer", "--show-layer", "terrain", tmx, self.folder / "tiles.png",
            env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
        self.assertEqual(colours(self.folder / "tiles.png"), colours(self.write(course, "ground-png", "ground.png")))

    def test_a_palette_keeps_rare_colours(self):
        whole = colours(self.write(KART, "ground-png", "whole.png"))
        indexed = self.write(KART, "ground-png", "few.png", "--colours", 16)
        self.assertEqual(indexed.read_bytes()[24:26], bytes([8, 3]))
        few = colours(indexed)
        self.assertEqual(len(set(few)), 16)
        self.assertLessEqual(set(few), set(whole))
        # The jump pad is a few hundred yellow pixels in a million.
        self.assertTrue(any(red > 220 and green > 170 and blue < 110 for red, green, blue in set(few)))
        self.assertLess(sum(abs(a[1] - b[1]) for a, b in zip(whole, few)) / len(whole), 10)

    def test_tiles_are_chosen_from_the_designers_set(self):
        sheet = self.folder / "mine.png"
        run("convert", "-size", "4x4", "xc:none", "xc:#6a7078", "xc:#ff00ff", "xc:#208020", "xc:#e0d090",
            "+append", sheet)
        places, tiles = tiles_of(self.write(self.straight(), "tiled", "map.tmx", "--tileset", sheet))
        self.assertEqual(places, ([3] * 4 + [4] + [1] * 6 + [4] + [3] * 4) * 8)
        self.assertEqual([tiles[i]["chicane_surface"] for i in (1, 3, 4)], ["road", "off", "shoulder"])
        self.assertEqual(colours(self.folder / "map-tiles.png"), colours(sheet))
        places, _ = tiles_of(self.write(self.straight(), "tiled", "map.tmx", "--tileset", sheet, "--max-tiles", 2))
        self.assertEqual(set(places), {1, 3})
        error = run(CHICANE, "export", self.straight(), "--format", "tiled", "--tileset", sheet, "--tile-cells", 8,
                    "-o", self.folder / "map.tmx", status=2).stderr
        self.assertIn(b"--tile-cells", error)

    def test_the_ground_image_shows_beside_the_road(self):
        run("convert", "-size", "8x8", "xc:#ff00ff", self.folder / "grass.png")
        course = self.straight(scene={"ground_image": "grass.png"})
        magenta = bytes.fromhex("ff00ff")
        row = colours(self.write(course, "ground-png", "ground.png"))[:64]
        self.assertEqual([colour == magenta for colour in row], [True] * 16 + [False] * 32 + [True] * 16)
        run(CHICANE, "render", course, "--view", "top", "--at", 100, "-o", self.folder / "top.png")
        self.assertEqual(colours(self.folder / "top.png")[0], magenta)


if __name__ == "__main__":
    unittest.main()
