from typing import Protocol


class IO(Protocol):
    """The console. The scenarios pass a stand-in for it."""

    def get_user_input(self, prompt: str) -> str: ...

    def display(self, text: str) -> None: ...


class MoveValidator:
    def is_valid(self, move: str, board_size: int, active_board: list[str]) -> bool:
        """Whether the text is a number from 1 to board_size whose space is free: two blanks."""
        raise NotImplementedError("write is_valid")


class View:
    def __init__(self, io: IO, move_validator: MoveValidator) -> None:
        self.io = io
        self.move_validator = move_validator

    def get_player_move(self, board_size: int, active_board: list[str]) -> str:
        """Asks "Select a position for your move: ". While the answer is not valid, it displays
        "Invalid move" and asks "Select an open space from 1 to <board_size>: ".
        """
        raise NotImplementedError("write get_player_move")
