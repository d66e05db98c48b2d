"""Tests of students' Java need a JDK. Without one they skip, except in CI, where they fail."""

import os
import sys
import unittest
from functools import cache

from coursework.probe import jdk
from coursework.probe.scratch import scratch_folder

# Whatever home a test has, the probe's own classes are cached in a temporary folder.
jdk.cache_file = cache(lambda: scratch_folder() / "probe-classes.zip")

HAS_JDK = jdk.find_java() is not None
IS_REQUIRED = os.environ.get("CI") == "true" and sys.platform != "win32"  # Wine has no JDK

needs_jdk = unittest.skipUnless(HAS_JDK or IS_REQUIRED, "it needs a JDK, version 11 or newer")
