"""The command on other people's real files, which lie outside the project. See tests/data/README.md."""
import json
import sys
import unittest

from export_support import CHICANE, SAMPLES, ExportTest, data, export, rows, run

INPUTS = SAMPLES.parents[1] / "shared/inputs"


@unittest.skipUnless(INPUTS.exists(), f"{INPUTS} is absent")
class RealFiles(ExportTest):
    def test_driving_the_nordschleife_takes_less_than_64_mb(self):
        course = self.imported(INPUTS / "gpx/nurburgring_nordschleife-ONTRACK.gpx")
        self.assertGreater(json.loads(run(CHICANE, "info", course, "--json").stdout)["length_m"], 20_000)
        # A child's peak counts its parent's size at the fork, so a small new parent measures it.
        measure = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
                   "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
        kibibytes = int(run(sys.executable, "-c", measure, CHICANE, "drive", course).stdout.split()[-1])
        self.assertLess(kibibytes * 1024, 64e6)

    def test_javascript_racers_sections_go_in_and_out_as_54_calls(self):
        sections = rows((INPUTS / "tables/javascript-racer-sections.csv").read_bytes())
        segments = rows((INPUTS / "tables/javascript-racer-segments.csv").read_bytes())
        course = self.imported(INPUTS / "tables/javascript-racer-sections.csv")
        self.assertEqual(len(json.loads(course.read_text())["segments"]), 54)
        exported = data(course)
        self.assertClose([each["curve"] for each in exported["segments"]],
                         [float(each["curve"]) for each in segments], 1e-6)
        heights = [float(each["y2"]) for each in segments]
        self.assertClose([each["z"] / exported["profile"]["unit_m"] for each in exported["centre_line"][1:]], heights,
                         0.01 * (max(heights) - min(heights)))
        calls = [f"addRoad({', '.join(str(int(float(value))) for value in each.values())});" for each in sections]
        self.assertEqual(export(course, "javascript-racer").decode().splitlines()[1:], calls)


if __name__ == "__main__":
    unittest.main()
