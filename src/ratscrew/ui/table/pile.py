"""The pile, fanned out. It is drawn the same whatever patterns are in play, so it tells nothing."""

from ratscrew.text.cells import Line, centre
from ratscrew.text.wording import card_name
from ratscrew.ui.draw.cards import Block, back, blank, face, outline
from ratscrew.ui.table.visible import TableView

FAN = 5  # enough for any pattern, and for an ace with its four chances


def fan(view: TableView, edge: int, gap: int, top: int, height: int, felt: str) -> list[Block]:
    """The first card, a gap, the edges of four cards, and the top card, always in one place."""
    pile, picked = view.pile, view.picked
    last, first_shown = len(pile) - 1, max(0, len(pile) - FAN)
    if not pile:
        return [blank(FAN * edge + gap, height, felt), outline(top, height, f"{felt} baize")]

    def drawn(at: int) -> Block:
        if view.face_down(at):
            return back(edge, height, "bold edge on_card", True)
        paper = "pick" if at in picked else "card"
        return face(
            pile[at], top if at == last else edge, height, paper, at != last, view.four_color
        )

    if first_shown:
        between = blank(gap, height, felt, "…" if first_shown > 1 else "")
        blocks = [drawn(0), between]
    else:
        blocks = [blank((FAN - last) * edge + gap, height, felt)]
    return blocks + [drawn(at) for at in range(first_shown, last + 1)]


def cover(words: tuple[str, ...], width: int, height: int, felt: str) -> list[Line]:
    words = words if len(words) <= height else tuple(filter(None, words))
    rows = [*[""] * ((height - len(words)) // 2), *words, *[""] * height][:height]
    return [centre(((row, f"{felt} chalk"),), width, felt) for row in rows]


def felt_of(view: TableView) -> str:
    # With the weight and ink of a card's edge, so that only the paper changes between the two.
    return f"bold edge {view.shout_paper if view.flash else 'on_felt'}"


def piles_left(view: TableView) -> str:
    left = view.piles_left
    return "" if left is None else f"{left} piles left" if left > 1 else "last pile"


def caption(view: TableView) -> str:
    text = f"pile {len(view.pile)}" if view.pile else ""
    return text + (
        f" · burned {len(view.burned)} ({card_name(view.burned[-1])})" if view.burned else ""
    )
