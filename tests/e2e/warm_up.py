"""Does once, for every forked program, the work that Python and the game keep in their caches."""

import gc

from ratscrew.match.setup import Setup
from ratscrew.terminal.terminfo import describe
from ratscrew.text.cells import Size
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame

describe({"TERM": "xterm-256color"})
list(TableFrame(Scene(Setup().dealt(1), Look()).view(0, ()), Viewer(Size(80, 24), rich=True)))
gc.freeze()
