"""`python -m coursework` is the same program as `python launcher.py`."""

import sys

from coursework.cli import main

sys.exit(main())
