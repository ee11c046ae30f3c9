# Each scenario is a small test: Given sets up, When acts, and Then checks.
# "kataref steps tictactoe" lists what you can write.
Feature: Asking for a move

  Scenario: A free space is a valid move
    Given an empty 3 by 3 board
    Then the move "5" is valid

  Scenario: A taken space is not
    Given this tic-tac-toe board:
      | X |  |  |
      |   |  |  |
      |   |  |  |
    Then the move "1" is not valid

  Scenario: The view asks again after a bad answer
    Given an empty 3 by 3 board
    When the player types "a", "2"
    Then the view returns "2"
