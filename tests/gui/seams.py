"""Runs test-seams on a display of its own, on the cairo renderer or on SOKENBAN_TEST_RENDERER."""

import os
import subprocess
import sys

from desktop import Desktop

renderer = os.environ.get("SOKENBAN_TEST_RENDERER", "cairo")

with Desktop() as desktop:
    env = desktop.env | {"GSK_RENDERER": renderer, "GTK_A11Y": "none", "GSETTINGS_BACKEND": "memory"}
    env["ASAN_OPTIONS"] = "detect_leaks=0"  # the toolkit keeps much until the end
    if renderer == "cairo":
        env.update(GDK_DEBUG="gl-disable", GDK_DISABLE="gl,vulkan")
    sys.exit(subprocess.run(sys.argv[1], env=env).returncode)
