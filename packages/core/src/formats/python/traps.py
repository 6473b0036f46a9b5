"""Small boards that each show up one mistake. In a diagram k is the knight, p a pawn, and / starts the next row."""

from __future__ import annotations

from typing import FrozenSet, Iterator, NamedTuple, Tuple

Square = Tuple[int, int]


class Board(NamedTuple):
    pawns: FrozenSet[Square]
    knight: Square

    def __str__(self) -> str:
        pawns = ", ".join(map(str, sorted(self.pawns)))
        return f"solveable({'{' + pawns + '}' if pawns else 'set()'}, {self.knight})"


def drawn(diagram: str) -> Board:
    marks = {(row, col): mark for row, line in enumerate(diagram.split("/")) for col, mark in enumerate(line)}
    return Board(frozenset(at for at in marks if marks[at] == "p"), next(at for at in marks if marks[at] == "k"))


def orientations(board: Board) -> Iterator[Board]:
    """The board, turned and mirrored in all eight ways, so that no order of trying moves is lucky."""
    for _ in range(4):
        board = Board(frozenset((col, 7 - row) for row, col in board.pawns), (board.knight[1], 7 - board.knight[0]))
        yield board
        yield Board(frozenset(square[::-1] for square in board.pawns), board.knight[::-1])


def turned(diagrams: str) -> list[Board]:
    return [board for diagram in diagrams.split() for board in orientations(drawn(diagram))]


# A pawn marks each move. Turned and mirrored, these ten squares are the whole board.
REACH = (
    turned("/--p-p/-p---p/---k/-p---p/--p-p   --p-p/-p---p/---k/-p---p/--p-p   -p-p/p---p/--k/p---p/-p-p")
    + turned("-p---p/---k/-p---p/--p-p   p---p/--k/p---p/-p-p   ---p/-k/---p/p-p")
    + turned("---k/-p---p/--p-p   --k/p---p/-p-p   -k/---p/p-p   k/--p/-p")
)


class Trap(NamedTuple):
    answer: bool
    boards: list[Board]
    advice: str


# A mistake springs its own trap before any other, so the first that fails names it. Half the boards have a solution.
TRAPS = {
    "no_pawns": Trap(True, turned("k"), "The base case is wrong: with no pawns left, a board is solved."),
    "one_capture": Trap(
        True,
        turned("///---k/-----p   /--k/p   k/--p"),
        "A lone pawn is not captured. Try all eight moves, remove the captured pawn, and pass on the call's True.",
    ),
    "a_chain_of_captures": Trap(
        True,
        turned("k---p/--p   ---p---p/-p---p/------p/--pk-p/-p-----p/-p----p/--p--p/p--p---p"),
        "A chain of captures is not followed to its end. Each goes on from the square of the one before.",
    ),
    "every_move_captures": Trap(
        False,
        turned("k---p/------p   k-p/----p   k/---p/-----p"),
        "It moves to an empty square, or to one that is no knight's move away. Every move must capture a pawn.",
    ),
    "captures_every_pawn": Trap(
        False,
        turned("k/--p/////-----p/-------p   k---p/--p/////-----p/-------p"),
        "It says True with pawns still standing. A capture wins only if the recursive call says so.",
    ),
    "captures_the_last_pawn": Trap(
        False,
        turned("k///////-------p   k/--p//////-------p"),
        "The base case comes too early: the last pawn must be captured too.",
    ),
    "stays_on_the_board": Trap(
        False,
        turned("k/------p   k//-------p"),
        "The knight wraps round the board: it cannot leave by one side for the other.",
    ),
    "puts_pawns_back": Trap(
        False,
        turned("k/--p/-p   //----p/--k/p"),
        "A pawn captured on a failed try stays captured. Put it back before the next try."
        " Reaching each pawn is not enough: one run must take them all.",
    ),
    "captures_each_pawn_once": Trap(
        False,
        turned("k---p/--p/p   /------k/----ppp/--pp--p/----pp-p/-----p/------p")
        + turned("-p/----p/k-p-p/-----pp/-p-p/-------p/----p/------p"),
        "It goes back to a captured pawn's square, or does not put a pawn back after a failed try.",
    ),
    "backtracks": Trap(
        True,
        turned("///---p--p/-p---p/--p----p/p-k   //-pp/pp/--pp/p//-k   p-p/-pp-k/pp-p/---p/-p")
        + turned("/-pp/----pp/p-pp/----p/-p/-----p/-------k   /-----p//----p-p//---p--pp/---p-p/----kp-p"),
        "It does not backtrack, or rules a capture out too soon."
        " When a capture leads nowhere, put the pawn back for later and try the next.",
    ),
    "tries_every_capture": Trap(
        True,
        turned("--p-p/--ppp/-p--ppp/---k/-p--pp/--p-p/--p/---p   /--p-p/pp---pp/-p-k-p-p/pp--pp/--p-p/--p")
        + turned("p/--p-p/-pp-ppp/---k/-pp-pp/--p-p/p-----p")
        # Only the capture with the most ways on wins.
        + turned("p----p/-------p/-p---pp/---k---p/p----p-p/--p-p/------p/---p"),
        "It gives up before it has tried every capture. There may be eight, and only the last may win.",
    ),
}
