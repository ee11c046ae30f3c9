from typing import Protocol

FREE = "  "


class IO(Protocol):
    def get_user_input(self, prompt: str) -> str: ...

    def display(self, text: str) -> None: ...


class MoveValidator:
    def is_valid(self, move: str, board_size: int, active_board: list[str]) -> bool:
        return move.isdecimal() and 1 <= int(move) <= board_size and active_board[int(move) - 1] == FREE


class View:
    def __init__(self, io: IO, move_validator: MoveValidator) -> None:
        self.io = io
        self.move_validator = move_validator

    def get_player_move(self, board_size: int, active_board: list[str]) -> str:
        move = self.io.get_user_input("Select a position for your move: ")
        while not self.move_validator.is_valid(move, board_size, active_board):
            self.io.display("Invalid move")
            move = self.io.get_user_input(f"Select an open space from 1 to {board_size}: ")
        return move
