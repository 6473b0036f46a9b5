"""Finding what is wrong with hw5.py, and telling a mistake from what only follows from it."""

from __future__ import annotations

import difflib
import importlib
import sys
from typing import Iterable, NamedTuple

from guard import OutOfTime, Outcome, brief, guarded, mishap
from traps import REACH, TRAPS, Board

MOST_TIMEOUTS = 3


class Fault(NamedTuple):
    message: str
    # Whether it may make later checks fail too.
    spreads: bool = True


NOT_TRIED = Fault("Not tried, since an earlier board ran out of time.")


class Examiner:
    """Runs each check but the puzzles. `faults` has those that failed, by name, causes before their effects."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.faults: dict[str, Fault] = {}
        self.answers: set[bool | None] = set()
        self.too_many_pawns: list[int] = []
        self.may_remember = True
        self.answers_in_text = False
        self.passes_results_up = False
        self.module, error = self.load()
        if error:
            self.faults["imports"] = Fault(f"hw5.py cannot be imported: it {mishap(error)}.")

    def load(self) -> Outcome:
        sys.modules.pop("hw5", None)
        # Importing a large library takes longer than any board.
        return guarded(lambda: importlib.import_module("hw5"), 3 * self.seconds)

    def lacks(self, name: str) -> Fault | None:
        if callable(getattr(self.module, name, None)):
            return None
        alike = difflib.get_close_matches(name, dir(self.module), 1)
        return Fault(f"hw5.py has no function named {name}{f', only {alike[0]}' if alike else ''}.")

    def check_moves(self) -> None:
        for board in REACH:
            fault = self.lacks("valid_moves") or self.moves_fault(board)
            if fault:
                self.faults["every_square"] = fault
                return

    def moves_fault(self, board: Board) -> Fault | None:
        call = f"valid_moves({board.knight})"
        given, error = guarded(lambda: self.module.valid_moves(board.knight), self.seconds)
        if error:
            return Fault(f"{call} {mishap(error)}.")
        moves, error = guarded(lambda: {(row, col) for row, col in given}, self.seconds)
        wrong_type = f"valid_moves must return a set of (row, column) tuples, but {call} returned"
        if error:
            return Fault(f"{wrong_type} {brief(repr(given), 40)}.")
        if not isinstance(given, (set, frozenset)):
            self.faults.setdefault("returns_a_set", Fault(f"{wrong_type} a {type(given).__name__}.", spreads=False))
        extra, missing = sorted(moves - board.pawns, key=repr), sorted(board.pawns - moves)
        strays = [move for move in extra if move[0] in range(8) and move[1] in range(8)]
        if strays:
            return Fault(f"{call} has {strays[0]}, which is not a knight's move away.")
        if missing:
            on_edge = {0, 7} & set(missing[0])
            advice = "Rows and columns 0 and 7 are on the board." if on_edge else "A knight has eight moves."
            return Fault(f"{call} is missing the move to {missing[0]}. {advice}")
        if extra:
            return Fault(f"{call} has {extra[0]}, off the board. Every move must stay on the board.", spreads=False)
        return None

    def check_traps(self) -> None:
        for name, (answer, boards, advice) in TRAPS.items():
            fault = self.first_fault(((board, answer) for board in boards), advice, self.seconds)
            if fault:
                self.faults[name] = fault

    def first_fault(self, cases: Iterable[tuple[Board, bool]], advice: str, seconds: float) -> Fault | None:
        faults = (self.board_fault(board, answer, advice, seconds) for board, answer in cases)
        return self.lacks("solveable") or next(filter(None, faults), None)

    def board_fault(self, board: Board, expected: bool, advice: str, seconds: float) -> Fault | None:
        if len(self.too_many_pawns) >= MOST_TIMEOUTS or any(len(board.pawns) >= n for n in self.too_many_pawns):
            return NOT_TRIED
        given = set(board.pawns)
        answer, error = guarded(lambda: self.module.solveable(given, board.knight), seconds)
        self.answers.add(None if error else bool(answer))
        self.answers_in_text |= isinstance(answer, str)
        self.passes_results_up |= answer is True and len(board.pawns) > 1
        if isinstance(error, (OutOfTime, MemoryError)):
            self.too_many_pawns.append(len(board.pawns))
        elif (error or bool(answer) != expected) and self.is_right_afresh(board, expected, seconds):
            message = f"It remembers earlier boards, in a global or a default argument: {board} is right only at first."
            self.faults.setdefault("forgets_earlier_boards", Fault(message, spreads=False))
            self.answers.add(expected)
            return None
        if isinstance(error, (TypeError, AttributeError, ValueError)):
            if guarded(lambda: self.module.solveable(board.knight, set(board.pawns)), seconds).value is expected:
                return Fault("solveable takes its arguments in the wrong order: the pawns come first, then the knight.")
        if error:
            return Fault(f"solveable {mishap(error)}. The call was {board}.")
        evidence = f"{board} returned {brief(repr(answer), 40)}, not {expected}."
        if answer is None and not expected:
            advice = "A `return False` is missing, for when every capture has failed."
        elif answer is None and not self.passes_results_up:
            advice = "A return is missing. Return the result of the recursive call, and do not just print it."
        elif answer is not None and not isinstance(answer, bool):
            advice = "solveable must return True or False, and nothing else."
        if bool(answer) != expected:
            return Fault(f"{advice} {evidence}".strip())
        if answer is not expected:
            self.faults.setdefault("returns_true_or_false", Fault(f"{advice} {evidence}", spreads=False))
        if given != board.pawns:
            message = f"It changes the caller's set of pawns, which must be left as it was. The call was {board}."
            self.faults.setdefault("leaves_the_set_alone", Fault(message, spreads=False))
        return None

    def is_right_afresh(self, board: Board, expected: bool, seconds: float) -> bool:
        if not self.may_remember:
            return False
        fresh = self.load().value
        answer, error = guarded(lambda: fresh.solveable(set(board.pawns), board.knight), seconds)
        is_right = not error and bool(answer) == expected
        self.may_remember = is_right or "forgets_earlier_boards" in self.faults
        return is_right

    def one_answer(self) -> Fault | None:
        """The same answer to every board is no slip in a solution, but the lack of one."""
        if self.answers == {True} and self.answers_in_text:
            return Fault("solveable returns a string, and even 'False' counts as true. Return True or False, unquoted.")
        if self.answers == {True}:
            return Fault("solveable always says True, even where the knight is stuck with pawns left.")
        if self.answers == {False}:
            return Fault("solveable never says True: it always returns False or None, even in the base case, no pawns.")
        return None

    def cause(self, name: str) -> str | None:
        """The check whose fault may be all that is wrong with this one."""
        first = next((each for each, fault in self.faults.items() if fault.spreads), None)
        stands_alone = name in (first, "every_square", "returns_a_set", "forgets_earlier_boards")
        if stands_alone or (name in ("returns_true_or_false", "leaves_the_set_alone") and first == "every_square"):
            return None
        return first
