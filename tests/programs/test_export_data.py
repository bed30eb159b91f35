"""The json, CSV and terrain exports against the course, and the C and Lua exports read by their compilers."""
import json
import math
import re
import unittest

import jsonschema

from export_support import (AWKWARD, CHICANE, OWN, ROADS, SAMPLES, TOWN, ExportTest, cells, data, export, lay_out,
                            pixels, rows, run)

VECTORS = SAMPLES.parent / "tests/data/vectors"

LUA_TO_JSON = r"""
local function show(value)
  if type(value) == "string" then
    return '"' .. value:gsub('[%c"\\]', function(c) return ("\\u%04x"):format(c:byte()) end) .. '"'
  end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for _, item in ipairs(value) do parts[#parts + 1] = show(item) end
  if #parts > 0 then return "[" .. table.concat(parts, ",") .. "]" end
  for key, item in pairs(value) do parts[#parts + 1] = show(key) .. ":" .. show(item) end
  return "{" .. table.concat(parts, ",") .. "}"
end
io.write(show(dofile(arg[1])))
"""

C_READER = r"""
#include <stdio.h>
#include "course.h"
#include "course.h"
#include "other.h"
#define REAL(n) ((double)(n) / COURSE_ONE)
int main(int count, char **arguments) {
  int32_t i, x, y;
  FILE *cells = fopen(arguments[count - 1], "wb");
  printf("%s%c%s%c", course_name, 0, two_course_name, 0);
  for (i = 0; i < COURSE_SECTIONS_COUNT; ++i) {
    const course_range own = course_sections[i].properties;
    for (x = own.first; x < own.first + own.count; ++x) {
      const course_properties_type *it = &course_all_properties[x];
      if (it->text) printf("%s=%s|", it->name, it->text); else printf("%s=%g|", it->name, REAL(it->number));
    }
  }
  printf("%c%f %f %f\n", 0, REAL(course_length_m), REAL(course_sine[128]), REAL(course_handling.top_speed));
  for (i = 0; i < COURSE_SEGMENTS_COUNT; ++i)
    printf("%f %f\n", REAL(course_segments[i].curve), REAL(course_segments[i].pitch));
  for (i = 0; i < COURSE_CENTRE_LINE_COUNT; ++i)
    printf("%f %f\n", REAL(course_centre_line[i].x), REAL(course_centre_line[i].z));
  for (i = 0; i < COURSE_GATES_COUNT; ++i) printf("%d %f\n", (int)course_gates[i].number, REAL(course_gates[i].s));
  for (i = 0; i < COURSE_QUADS_COUNT; ++i)
    printf("%f %f\n", REAL(course_quads[i].corners[2][0]), REAL(course_quads[i].centre[2]));
  for (i = 0; i < COURSE_THEMES_COUNT; ++i) {
    const course_range layers = course_themes[i].layers;
    printf("%lu\n", (unsigned long)course_themes[i].road_a);
    for (x = layers.first; x < layers.first + layers.count; ++x) printf("%f\n", REAL(course_all_layers[x].rate));
  }
  for (i = 0; i < COURSE_CROSS_SECTIONS_COUNT; ++i) {
    const course_cross_sections_type *it = &course_cross_sections[i];
    printf("%f %f %d\n", REAL(it->s), REAL(it->width_end), (int)course_surfaces[it->surface_index].value);
    for (x = 0; x < it->sides.count; ++x) printf("%f\n", REAL(course_all_sides[it->sides.first + x].shoulder));
    for (x = 0; x < it->lines.count; ++x) printf("%f\n", REAL(course_all_lines[it->lines.first + x].at_end));
    for (x = 0; x < it->patches.count; ++x) printf("%f\n", REAL(course_all_patches[it->patches.first + x].left));
  }
  for (i = 0; i < COURSE_ZONES_COUNT; ++i)
    printf("%d %f\n", course_zones[i].has_width, REAL(course_zones[i].across[1]));
  for (i = 0; i < COURSE_AREAS_COUNT; ++i)
    for (x = 0; x < course_areas[i].corners.count; ++x)
      printf("%f\n", REAL(course_all_corners[course_areas[i].corners.first + x].y));
  for (y = 0; y < course_terrain.height; ++y)
    for (x = 0; x < course_terrain.width; ++x) fputc(course_terrain_at(x, y), cells);
  return fclose(cells) + course_terrain_at(-1, 0);
}
"""


def validator(kind):
    schema = json.loads(run(CHICANE, "schema", kind).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


class Schemas(ExportTest):
    def test_courses_are_valid_and_wrong_ones_are_not(self):
        check = validator("course")
        for course in [*ROADS, TOWN, self.awkward_course()]:
            check.validate(json.loads(course.read_text()))
        for wrong in ({"segments": [{"curve": 1}]}, {"segments": [{"count": 0}]}, {"segments": [{"count": 1.5}]},
                      {"points": [{"x": 0, "y": "a"}]}, {"points": [], "segments": []}, {"version": 99},
                      {"segments": [{"count": 1, "easing": "bouncy"}]}, {"themes": [{"name": "a", "fog": "red"}]}):
            course = self.course(**wrong)
            self.assertFalse(check.is_valid(json.loads(course.read_text())), wrong)
            run(CHICANE, "info", course, status=2)

    def test_exports_are_valid_and_wrong_ones_are_not(self):
        check = validator("export")
        for course in [*ROADS, TOWN, self.awkward_course(), self.zoned_course(), self.course()]:
            check.validate(data(course))
        for wrong in ({"version": 2}, {"segments": [{"curve": 1}]}, {"terrain": {}}, {"closed": 1}):
            self.assertFalse(check.is_valid({**data(TOWN), **wrong}), wrong)

    def test_the_manual_names_every_key(self):
        def keys(schema):
            for key, inner in schema.get("items", schema).get("properties", {}).items():
                yield key
                yield from keys(inner)

        manual = set(re.findall(r"`(\w+)`", (SAMPLES.parent / "docs/json-export.md").read_text()))
        self.assertEqual(set(keys(validator("export").schema)) - manual, set())


class Values(ExportTest):
    def test_the_csv_files_hold_the_vectors(self):
        hilly = self.course(segments=json.loads((SAMPLES / "article-table.course.json").read_text())["segments"])
        for course, form, vectors, tolerance in ((VECTORS / "easing.course.json", "segments-csv", "easing-segments",
                                                  2e-6),
                                                 (hilly, "centreline-csv", "road03-centreline", 0.01)):
            got, expected = rows(export(course, form)), rows((VECTORS / f"{vectors}.csv").read_bytes())
            self.assertEqual(len(got), len(expected))
            for mine, theirs in zip(got, expected):
                for key, value in theirs.items():
                    self.assertClose(math.remainder(float(mine[key]) - float(value), 360 if key == "heading" else 1e9),
                                     0, tolerance, key)

    def test_the_segments_rebuild_the_centre_line(self):
        for course in ROADS:
            got = data(course)
            start, stretch = got["centre_line"][0], got["segment_length_m"] / got["profile"]["segment_m"]
            turn = complex(math.cos(math.radians(start["heading"])), -math.sin(math.radians(start["heading"])))
            places = [complex(start["x"], start["y"]) + complex(*place) * turn * stretch
                      for place in lay_out([segment["curve"] for segment in got["segments"]], got["profile"])]
            self.assertClose([[place.real, place.imag] for place in places],
                             [[station["x"], station["y"]] for station in got["centre_line"][1:]], 0.2)
            self.assertEqual(sum(row["count"] for row in got["table"]), len(got["segments"]))

    def test_the_terrain_has_road_under_the_lines_and_gates_in_place(self):
        for course in ROADS:
            got = data(course)
            terrain, grid = got["terrain"], cells(got["terrain"])
            self.assertTrue(pixels(self.write(course, "terrain-png", "terrain.png")) == grid)

            def at(place):
                column, row = place["x"] - terrain["west"], terrain["north"] - place["y"]
                return grid[int(row / terrain["cell"]) * terrain["width"] + int(column / terrain["cell"])]

            self.assertEqual({at(place) & 3 for place in got["centre_line"][1:-1] + got["racing_line"][1:-1]}, {2})
            self.assertEqual([at(gate) >> 2 for gate in got["gates"]], [gate["number"] + 1 for gate in got["gates"]])

    def test_the_png_tells_where_it_lies(self):
        course = self.course(closed=False, points=[{"x": 10, "y": 20}, {"x": 60, "y": 20}])
        png = self.write(course, "terrain-png", "a.png", "--bounds=-32,32,128,64", "--cell", "1",
                         "--cell-values", "off=9,road=1,shoulder=2,start=3")
        self.assertEqual(json.loads(run("identify", "-regard-warnings", "-format", "%c", png).stdout),
                         {"west": -32, "north": 32, "cell": 1, "start_x": 42, "start_y": 12, "start_angle": 256})
        grid = pixels(png)
        self.assertEqual(list(grid[64::128]), [9] * 4 + [2] * 2 + [1] * 12 + [2] * 2 + [9] * 44)
        self.assertEqual(grid[12 * 128 + 43], 3)

    def test_the_surface_png_has_each_cell_s_surface_value(self):
        course = self.course(version=2, closed=False, points=[{"x": 10, "y": 20}, {"x": 60, "y": 20}],
                             surfaces=[{"name": "lava", "value": 200}],
                             zones=[{"surface": "ice", "across": [0, 3], "side": "left", "walls": True}],
                             areas=[{"surface": "lava", "corners": [[20, 2], [40, 2], [40, 13], [20, 13]]}])
        options = "--bounds=-32,32,128,64", "--cell", "1"
        png = self.write(course, "surface-png", "a.png", *options)
        self.assertEqual(list(pixels(png)[64::128]),
                         [0] * 2 + [3] * 2 + [1] * 2 + [2] * 6 + [6] * 3 + [2] * 3 + [1] + [200] * 11 + [0] * 34)
        self.assertEqual(json.loads(run("identify", "-format", "%c", png).stdout)["start_x"], 42)
        self.assertEqual(list(pixels(self.write(course, "terrain-png", "b.png", *options))[64::128]),
                         [0] * 2 + [3] * 2 + [1] * 2 + [2] * 12 + [1] * 12 + [0] * 34)

    def test_an_area_far_from_the_road_needs_bounds(self):
        course = self.course(version=2, closed=False, points=[{"x": 10, "y": 20}, {"x": 60, "y": 20}],
                             areas=[{"surface": "sand", "corners": [[-9e6, -9e6], [9e6, -9e6], [0, 9e6]]}])
        refused = run(CHICANE, "export", course, "--format", "json", "-o", "-", status=2)
        self.assertIn(b"set bounds", refused.stderr)
        self.assertEqual(set(pixels(self.write(course, "surface-png", "a.png", "--bounds=0,32,64,64"))), {5})

    def test_the_table_comes_back(self):
        for course in ROADS:
            got = data(course)
            back = data(self.imported(self.write(course, "table-csv", "table.csv"), "--profile", got["profile"]["name"],
                                      "--ends", "closed" if got["closed"] else "open"))
            self.assertClose(*([[each["curve"], each["pitch"]] for each in side["segments"]] for side in (back, got)),
                             2e-6)
            self.assertEqual(*(sum(gate["number"] for gate in side["gates"]) for side in (back, got)))

    def test_text_stays_text(self):
        course = self.awkward_course()
        got = data(course)
        self.assertEqual({got["name"], got["quads"][0]["name"], got["themes"][0]["name"]}, {AWKWARD})
        thing = next(each for each in got["scenery"] if each["kind"] == AWKWARD)
        for holder in (got, got["table"][1], got["gates"][1], got["sections"][0], thing, got["quads"][0]):
            self.assertEqual(holder["properties"], OWN)
        row = rows(export(course, "table-csv"))[1]
        self.assertEqual((row[AWKWARD], row["formula"], row["bonus"]), (AWKWARD, "'=1+1", "2.5"))


class Languages(ExportTest):
    def read_lua(self, program, course, *options):
        (self.folder / "show.lua").write_text(LUA_TO_JSON)
        module = self.write(course, "lua", "course.lua", *options)
        return json.loads(run(program, self.folder / "show.lua", module).stdout)

    def test_lua_holds_the_same_values(self):
        for course in [*ROADS, TOWN, self.awkward_course(), self.zoned_course()]:
            for program in ("lua5.4", "luajit"):
                # An empty Lua table is a list as much as an object.
                expected = json.loads(json.dumps(data(course)).replace(": []", ": {}"))
                self.assertTrue(self.read_lua(program, course) == expected, (program, course))

    def test_luajit_loads_more_items_than_it_has_constants(self):
        course = self.course(closed=False, profile={"segment_m": 0.1},
                             segments=[{"count": 70_000}, {"count": 1, "curve": 3}])
        script = "local c = dofile(arg[1]) io.write(#c.segments, ' ', c.segments[70001].curve)"
        (self.folder / "count.lua").write_text(script)
        self.assertEqual(run("luajit", self.folder / "count.lua", self.write(course, "lua", "long.lua")).stdout,
                         b"70001 3")

    def test_luajit_loads_more_corners_than_it_has_constants(self):
        ring = [[30 + 9 * math.cos(i / 32), 9 * math.sin(i / 32)] for i in range(200)]
        course = self.zoned_course(areas=[{"surface": "dirt", "corners": ring}] * 400)
        script = "local c = dofile(arg[1]) io.write(#c.areas, ' ', #c.areas[400].corners)"
        (self.folder / "count.lua").write_text(script)
        module = self.write(course, "lua", "long.lua", "--cell", "4")
        self.assertEqual(run("luajit", self.folder / "count.lua", module).stdout, b"400 200")

    def read_c(self, course, compiler, numbers):
        self.write(course, "c", "course.h", "--numbers", numbers, "--cell", "2")
        self.write(self.course("other", name="Two"), "c", "other.h", "--prefix", "two_")
        (self.folder / "reader.c").write_text(C_READER)
        run(*compiler, "-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Wshadow", "-Werror", "reader.c", "-o",
            "reader",
            cwd=self.folder)
        name, other, own, values = run(self.folder / "reader", self.folder / "cells").stdout.decode().split("\0")

        got = data(course, "--cell", "2")
        self.assertEqual((name, other), (got["name"], "Two"))
        self.assertEqual(own, "".join(f"{key}={value if isinstance(value, str) else format(value, 'g')}|"
                                      for section in got["sections"] for key, value in section["properties"].items()))
        expected = [got["length_m"], math.sqrt(0.5), got["handling"]["top_speed"]]
        for part, keys in (("segments", ("curve", "pitch")), ("centre_line", ("x", "z")), ("gates", ("number", "s"))):
            expected += [item[key] for item in got[part] for key in keys]
        expected += [value for quad in got["quads"] for value in (quad["corners"][2][0], quad["centre"][2])]
        for theme in got["themes"]:
            expected += [int(theme["road_a"][1:] + "ff", 16), *(layer["rate"] for layer in theme["layers"])]
        for section in got["cross_sections"]:
            expected += [section["s"], section["width_end"], got["surfaces"][section["surface_index"]]["value"]]
            for part, key in (("sides", "shoulder"), ("lines", "at_end"), ("patches", "left")):
                expected += [item[key] for item in section[part]]
        expected += [value for zone in got["zones"] for value in ("width" in zone, zone.get("across", [0, 0])[1])]
        expected += [y for area in got["areas"] for _, y in area["corners"]]
        self.assertClose([float(word) for word in values.split()], expected, 2e-4)
        self.assertTrue((self.folder / "cells").read_bytes() == cells(got["terrain"]))

    def test_c99_and_cpp_read_the_header(self):
        c99, cpp = ("cc", "-std=c99"), ("c++", "-x", "c++", "-std=c++11")
        for course in [*ROADS, TOWN, self.zoned_course()]:
            self.read_c(course, c99, "float")
            self.read_c(course, cpp, "fixed")
        self.read_c(self.awkward_course(), c99, "fixed")
        self.read_c(self.awkward_course(), cpp, "float")


if __name__ == "__main__":
    unittest.main()
