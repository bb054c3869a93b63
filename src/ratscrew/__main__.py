import sys

from ratscrew.cli import main

sys.exit(main())
