"""pyte's terminal screen, made quick for frames that are mostly pixels."""

import functools

import pyte

# pyte makes a new cell for each character that it draws, which is half of its time.
pyte.screens.Char._replace = functools.cache(pyte.screens.Char._replace)


class Screen(pyte.Screen):
    def draw(self, data):
        """Draws a run of pixels at once, if it fits on its row. pyte draws everything else."""
        cursor = self.cursor
        end = cursor.x + len(data)
        if data[0] in " ▄" and not data.strip(data[0]) and end <= self.columns:
            cell = cursor.attrs._replace(data=data[0])
            self.buffer[cursor.y].update(dict.fromkeys(range(cursor.x, end), cell))
            cursor.x = end
        else:
            super().draw(data)


def rows_of(screen):
    """The same as pyte's `display`, which is slow since it measures every character."""
    columns = range(screen.columns)
    return [
        "".join([row[x].data for x in columns])
        for row in map(screen.buffer.__getitem__, range(screen.lines))
    ]
