"""The command on other people's real files, which lie outside the project. See tests/data/README.md."""
import json
import sys
import unittest

from export_support import CHICANE, SAMPLES, ExportTest, run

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


if __name__ == "__main__":
    unittest.main()
