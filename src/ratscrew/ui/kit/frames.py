"""Frames that are cheap to make and to compare. Each is drawn only if it has to be painted."""

from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from ratscrew.text.cells import Line, Size, on_stage
from ratscrew.ui.table.visible import TableView, Viewer

V = TypeVar("V")


class LazyFrame(Generic[V]):
    """A subclass imports its two ways to draw at first use, since most viewers need only one."""

    __slots__ = ("view", "viewer")

    def __init__(self, view: V, viewer: Viewer):
        self.view, self.viewer = view, viewer

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and self.view == other.view and self.viewer == other.viewer

    def __iter__(self) -> Iterator[Line]:
        size = self.viewer.size
        if self.viewer.pixels:
            return self.in_pixels(size)
        return iter(on_stage(self.in_lines(size.stage), size))

    def in_pixels(self, size: Size) -> Iterator[Line]:
        raise NotImplementedError

    def in_lines(self, size: Size) -> list[Line]:
        raise NotImplementedError


class TableFrame(LazyFrame[TableView]):
    def in_pixels(self, size: Size) -> Iterator[Line]:
        from ratscrew.ui.table.pixels import pixel_table

        return pixel_table(self.view, size)

    def in_lines(self, size: Size) -> list[Line]:
        from ratscrew.ui.table.lines import table

        return table(self.view, size)


class PageFrame(LazyFrame[list[Line]]):
    """Lines drawn for the viewer's stage."""

    def in_pixels(self, size: Size) -> Iterator[Line]:
        from ratscrew.ui.draw.scenery import framed_page

        return framed_page(self.view, size)

    def in_lines(self, size: Size) -> list[Line]:
        return self.view
