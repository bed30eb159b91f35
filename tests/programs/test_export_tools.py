"""The Tiled, glTF, SVG and art exports, opened by the programs that they are for."""
import base64
import json
import math
import os
import struct
import unittest
from xml.etree import ElementTree

from export_support import (AWKWARD, OWN, ROADS, SAMPLES, TOWN, ExportTest, cells, data, pixels, rows, run,
                            tiled_properties)


def size_of(png):
    return struct.unpack(">II", png.read_bytes()[16:24])


class Tiled(ExportTest):
    def test_the_rasterizer_draws_the_terrain(self):
        for course, side in zip([*ROADS, self.awkward_course()], (4, 1, 8, 3, 32, 4)):
            file = self.write(course, "tiled", "map.tmx", "--cell", "1", "--tile-cells", side)
            picture = self.folder / "map.png"
            run("tmxrasterizer", "--no-smoothing", "--show-layer", "terrain", file, picture,
                env={**os.environ, "QT_QPA_PLATFORM": "offscreen"})
            got = data(course, "--cell", "1")
            terrain, theme = got["terrain"], got["themes"][0]
            colours = [theme[key][1:]
                       for key in ("ground_a", "shoulder_a", "road_a", "wall")] + ["ffffff"] * 4 + ["f4c820"] * 248
            expected = b"".join(bytes.fromhex(colours[value]) * count
                                for row in terrain["rows"] for value, count in zip(row[::2], row[1::2]))
            self.assertTrue(pixels(f"{picture}[{terrain['width']}x{terrain['height']}+0+0]", "rgb") == expected, course)

    def test_tiles_and_objects_hold_the_values(self):
        course, options = self.awkward_course(), ("--cell-values", "off=7,road=1,shoulder=0,start=10,checkpoint=20")
        root = ElementTree.parse(self.write(course, "tiled", "map.tmx", *options)).getroot()
        got = data(course, *options)
        terrain, columns = got["terrain"], int(root.get("width"))
        tiles = [tiled_properties(tile) for tile in root.findall("tileset/tile")]
        numbers = [int(word) - 1 for word in root.find("layer/data").text.split(",")]
        patterns = [tile["cells"].split(",") for tile in tiles]
        grid = bytes(int(patterns[numbers[y // 4 * columns + x // 4]][y % 4 * 4 + x % 4])
                     for y in range(terrain["height"]) for x in range(terrain["width"]))
        self.assertTrue(grid == cells(terrain))
        self.assertEqual({tile["value"] for tile in tiles}, {7, 1, 0, 10, 20})

        def places(element):
            points = element.find("*[@points]").get("points")
            return [[terrain["west"] + (float(element.get("x")) + x) * terrain["cell"],
                     terrain["north"] - (float(element.get("y")) + y) * terrain["cell"]]
                    for x, y in (map(float, point.split(",")) for point in points.split())]

        self.assertClose(places(root.find("objectgroup[@name='centre line']/object")),
                         [[station["x"], station["y"]] for station in got["centre_line"]], 0.001)
        gates = root.findall("objectgroup[@name='gates']/object")
        self.assertClose([[sum(axis) / 4 for axis in zip(*places(gate))] for gate in gates],
                         [[gate["x"], gate["y"]] for gate in got["gates"]], 0.001)
        self.assertEqual(tiled_properties(gates[1]), {"number": 1, **OWN})
        self.assertEqual(tiled_properties(root)["name"], AWKWARD)


class Gltf(ExportTest):
    def vertices(self, model):
        """As assimp reads them, in Chicane's axes."""
        run("assimp", "export", model, self.folder / "model.assxml")
        text = (self.folder / "model.assxml").read_text(errors="replace")
        meshes = ElementTree.fromstring(text[text.index("<MeshList"):text.index("</MeshList>")] + "</MeshList>")
        numbers = [float(word) for mesh in meshes for word in mesh.find("Positions").text.split()]
        return [(x, -z, y) for x, y, z in zip(numbers[::3], numbers[1::3], numbers[2::3])]

    def test_assimp_finds_the_roads_edges_and_the_quads(self):
        for course, name in zip([*ROADS, TOWN, self.awkward_course()], ["model.gltf", "model.glb"] * 4):
            got, found = data(course), {}
            for vertex in self.vertices(self.write(course, "gltf", name)):
                found.setdefault(round(vertex[0]), []).append(vertex)
            expected = [corner for quad in got["quads"] for corner in quad["corners"]]
            for station in got["centre_line"][::2]:
                heading, half = math.radians(station["heading"]), station["width"] / 2
                expected += [(station["x"] + side * math.cos(heading), station["y"] - side * math.sin(heading),
                              station["z"])
                             for side in (-half, half)]
            for place in expected:
                near = [vertex for column in (-1, 0, 1) for vertex in found.get(round(place[0]) + column, [])]
                self.assertLess(min(math.dist(vertex, place) for vertex in near), 0.001, (course, place))

    def test_gables_are_triangles_and_never_lines(self):
        model = self.write(self.course(structures=[{"kind": "house"}]), "gltf", "house.glb")
        self.assertRegex(run("assimp", "info", model).stdout.decode(), r"Primitive Types: +triangles\n")

    def test_the_road_faces_up_and_text_stays_text(self):
        model = json.loads(self.write(self.awkward_course(), "gltf", "model.gltf").read_text())
        self.assertEqual((model["scenes"][0]["name"], model["scenes"][0]["extras"]), (AWKWARD, OWN))
        self.assertEqual([node["extras"] for node in model["nodes"] if node["name"] in (AWKWARD, "checkpoint-1")],
                         [OWN] * 3)
        buffer = base64.b64decode(model["buffers"][0]["uri"].split(",")[1], validate=True)
        self.assertEqual(len(buffer), model["buffers"][0]["byteLength"])
        for mesh in model["meshes"][:2]:
            view = model["bufferViews"][model["accessors"][mesh["primitives"][0]["attributes"]["NORMAL"]]["bufferView"]]
            normals = struct.iter_unpack("<3f", buffer[view["byteOffset"]:][:view["byteLength"]])
            self.assertEqual(set(normals), {(0, 1, 0)}, mesh["name"])


class Svg(ExportTest):
    def test_the_rendered_outline_covers_the_road_and_little_else(self):
        for course in [*ROADS, self.awkward_course()]:
            got, file, picture = data(course), self.write(course, "svg", "map.svg"), self.folder / "map.png"
            root = ElementTree.parse(file).getroot()
            self.assertEqual(root.find("{*}title").text, got["name"])
            left, top, wide, high = map(float, root.get("viewBox").split())
            run("rsvg-convert", "-w", round(wide), "-h", round(high), file, "-o", picture)
            alpha = pixels(picture, "rgba")[3::4]
            for station in got["centre_line"][1:-1]:
                self.assertGreater(alpha[int(-station["y"] - top) * round(wide) + int(station["x"] - left)], 200)
            self.assertClose(sum(alpha) / 255 / (got["length_m"] * got["road"]["width"]), 1, 0.04)


class Art(ExportTest):
    def test_every_picture_that_the_data_names_is_there(self):
        for course in (SAMPLES / "figure-eight.course.json", TOWN, self.awkward_course()):
            got, folder = data(course), self.write(course, "art", course.stem)
            art = json.loads((folder / "art.json").read_text())
            sprites = {(sprite["kind"], sprite["theme"]): sprite for sprite in art["sprites"]}
            self.assertLessEqual({(each["kind"], each["theme"]) for each in got["scenery"]}, set(sprites))
            for sprite in sprites.values():
                self.assertEqual(size_of(folder / sprite["image"]),
                                 (sprite["frame_width"] * sprite["frames"],
                                  sprite["frame_height"] * sprite["directions"]))
            sizes = {image["image"]: (image["width"], image["height"]) for image in art["images"]}
            for user in got["quads"] + [layer for theme in got["themes"] for layer in theme["layers"]]:
                if user["image"]:
                    self.assertEqual(size_of(folder / user["image"]), sizes[user["image"]])
            self.assertEqual(run("lua5.4", "-e", "io.write(dofile('art.lua').name)", cwd=folder).stdout.decode(),
                             got["name"])

    def test_the_designers_own_pictures_keep_their_pixels_and_stay_apart(self):
        for folder, colour in (("a", "red"), ("b", "blue")):
            (self.folder / folder).mkdir()
            run("convert", "-size", "8x4", f"xc:{colour}", self.folder / folder / "wall.png")
        corners = [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]]
        course = self.course(quads=[{"corners": corners, "image": f"{folder}/wall.png"} for folder in "ab"],
                             sprites=[{"kind": "../up", "image": "a/wall.png", "height": 3, "frames": 2}],
                             objects=[{"kind": "../up"}])
        folder = self.write(course, "art", "art")
        self.assertEqual([pixels(folder / quad["image"], "rgb") for quad in data(course)["quads"]],
                         [b"\xff\0\0" * 32, b"\0\0\xff" * 32])
        sprite = json.loads((folder / "art.json").read_text())["sprites"][0]
        self.assertEqual([sprite[key] for key in ("image", "anchor_x", "anchor_y", "width_m", "height_m")],
                         ["sprite-classic-up.png", 2, 4, 3, 3])


class WolfObjects(ExportTest):
    def test_an_object_is_an_upright_quad_with_its_picture(self):
        run("convert", "-size", "4x8", "xc:red", self.folder / "post.png")
        course = self.course(version=2, sprites=[{"kind": "post", "image": "post.png", "height": 6}],
                             objects=[{"kind": "post", "x": 10, "y": 20}])
        [row] = rows(self.write(course, "wolf-csv", "a.csv", "--object-quads", "--no-y-south").read_bytes())
        self.assertEqual({tuple(int(row[axis + corner]) for axis in "xyz") for corner in "1234"},
                         {(x, 2000, z) for x in (850, 1150) for z in (0, 600)})
        self.assertEqual(row["billboard"], "1")
        self.assertEqual(pixels(self.folder / "a-pictures" / row["image"], "rgb"), b"\xff\0\0" * 32)


if __name__ == "__main__":
    unittest.main()
