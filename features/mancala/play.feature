@mancala
Feature: Playing Mancala
  Player 1 owns bins 0 to 5 and store 6; player 2 owns bins 7 to 12 and store 13.
  A board is drawn as it lies between them:

        12 11 10  9  8  7
    13                      6
         0  1  2  3  4  5

  Background:
    Given a new Mancala board

  Rule: A game starts with three stones in each bin, and player 1 to move

    @turn
    Scenario: A new board
      Then the board is:
        | 0 | 3 | 3 | 3 | 3 | 3 | 3 |   |
        |   | 3 | 3 | 3 | 3 | 3 | 3 | 0 |
      And it is player 1's turn
      And the Mancala game is not over

    @reset @turn
    Scenario: A reset returns to the start
      Given bins 3, 0 have been played
      When the board is reset
      Then the bins are 3,3,3,3,3,3,0,3,3,3,3,3,3,0
      And it is player 1's turn

    @reset @turn
    Scenario: A board can be reset again and again
      When the board is reset
      And bin 5 is played
      And the board is reset
      Then bin 6 holds 0 stones
      And it is player 1's turn
      When bin 5 is played
      And the board is reset
      Then bin 6 holds 0 stones
      And it is player 1's turn

    @reset
    Scenario: A finished game can be reset and played again
      Given bins 0, 11, 0, 8, 2, 4, 9, 8, 5 have been played
      When the board is reset
      And player 1 plays bin 0
      Then the move is accepted
      And the bins are 0,4,4,4,3,3,0,3,3,3,3,3,3,0

    @turn
    Scenario: two games are independent
      A board that is kept in a class or static variable is shared by every game.

      When a second board plays bin 5
      Then bin 6 holds 0 stones
      And it is player 1's turn
      When player 1 plays bin 5
      Then the move is accepted

  Rule: Stones are sown one to a bin, and only the opponent's store is skipped

    @turn
    Scenario: Sowing along the row
      When player 1 plays bin 0
      Then the board is:
        | 0 | 3 | 3 | 3 | 3 | 3 | 3 |   |
        |   | 0 | 4 | 4 | 4 | 3 | 3 | 0 |
      And it is player 2's turn

    Scenario: Sowing past the opponent's store
      Given bins 3, 4, 12, 1, 7, 2, 4 have been played
      When player 1 plays bin 5
      Then the board is:
        | 1 | 1 | 5 | 5 | 5 | 6 | 1 |   |
        |   | 5 | 0 | 0 | 2 | 0 | 0 | 5 |

  Rule: A last stone in the mover's store earns another move

    @turn
    Scenario Outline: <case>
      When bins <moves> are played
      Then bin <store> holds 1 stone
      And <what comes next>

      Examples:
        | case                      | moves | store | what comes next            |
        | Player 1 ends in store 6  | 3     | 6     | player 1 gets another turn |
        | Player 1 passes store 6   | 4     | 6     | it is player 2's turn      |
        | Player 2 ends in store 13 | 0, 10 | 13    | player 2 gets another turn |
        | Player 2 passes store 13  | 0, 11 | 13    | it is player 1's turn      |

  Rule: A last stone in an empty bin of the mover's captures the stones opposite

    @turn
    Scenario: A capture takes both bins, and the turn passes
      Given bin 3 has been played
      When player 1 plays bin 0
      Then the board is:
        | 0 | 3 | 3 | 3 | 0 | 3 | 3 |   |
        |   | 0 | 4 | 4 | 0 | 4 | 4 | 5 |
      And it is player 2's turn

    Scenario: Nothing is captured when the opposite bin is empty
      Given bins 5, 7 have been played
      When player 1 plays bin 2
      Then the board is:
        | 0 | 3 | 4 | 4 | 4 | 5 | 0 |   |
        |   | 3 | 3 | 0 | 4 | 4 | 1 | 1 |

    Scenario: Nothing is captured on the opponent's side
      Given bins 5, 7 have been played
      When player 1 plays bin 4
      Then the board is:
        | 0 | 3 | 4 | 4 | 4 | 5 | 1 |   |
        |   | 3 | 3 | 3 | 3 | 0 | 1 | 2 |

  Rule: The game ends when either row is empty, and each side keeps its leftovers

    @turn
    Scenario: The shortest game
      When bins 0, 11, 0, 8, 2, 4, 9, 8, 5 are played
      Then the Mancala game is over
      And the board is:
        | 33 | 0 | 0 | 0 | 0 | 0 | 0 |   |
        |    | 0 | 0 | 0 | 0 | 0 | 0 | 3 |
      And player 1's store has 3 stones
      And player 2 has 33 stones in their store
      And bin 5 is empty
      And player 2 has won

    @reference-only @turn
    Scenario: An ending from a position that is set
      Given the board is:
        | 15 | 0 | 0 | 0 | 0 | 0 | 1 |    |
        |    | 0 | 0 | 0 | 0 | 2 | 0 | 18 |
      And it is player 1's turn
      When player 1 plays bin 4
      And player 1 plays bin 5
      Then the board is:
        | 16 | 0 | 0 | 0 | 0 | 0 | 0 |    |
        |    | 0 | 0 | 0 | 0 | 0 | 0 | 20 |
      And the winner is player 1
      And player 1 wins

    @reference-only
    Scenario: Equal stores draw
      Given the following board:
        | 16 | 0 | 0 | 0 | 0 | 0 | 2 |    |
        |    | 0 | 0 | 0 | 0 | 0 | 1 | 17 |
      When player 1 plays bin 5
      Then the game is a draw
