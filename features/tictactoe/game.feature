@tictactoe @reference-only
Feature: A game of tic-tac-toe

  Rule: The board shows the marks, and the number of each free space

    Scenario: Two moves
      Given this tic-tac-toe board:
        | X |   |  |
        |   | O |  |
        |   |   |  |
      Then the board is shown as:
        """
        X | 2 | 3
        4 | O | 6
        7 | 8 | 9
        """
      And the result is "Still open"

  Rule: A full line wins, and a full board without one is a draw

    Scenario Outline: <case>
      Given an empty 3 by 3 board
      When two people play by typing <answers>
      Then the result is "<result>"

      Examples:
        | case                 | answers                                     | result |
        | A row                | "1", "4", "2", "5", "3"                     | X wins |
        | A column             | "1", "2", "3", "5", "4", "8"                | O wins |
        | The falling diagonal | "1", "2", "5", "3", "9"                     | X wins |
        | The rising diagonal  | "3", "3", "1", "5", "2", "7"                | X wins |
        | No line              | "1", "2", "3", "5", "4", "6", "8", "7", "9" | A draw |

  Rule: The computer never loses

    Scenario: It takes a win before it blocks
      Given this tic-tac-toe board:
        | X | X |   |
        | O | O |   |
        |   |   | X |
      Then the computer, as O, takes space 6

    Scenario Outline: Playing <mark>
      Given an empty 3 by 3 board
      Then the computer, as <mark>, loses to no way of playing

      Examples:
        | mark |
        | X    |
        | O    |
