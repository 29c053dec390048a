"""`python -m rankbdp_sym` is `rankbdp`."""

import sys

from .cli import main

sys.exit(main())
