@mancala @errors
Feature: Illegal moves in Mancala
  An illegal move throws the first error that applies: the game is over, there is no such bin,
  the bin is the other player's, it is a store, it is empty.

  Background:
    Given a new Mancala board

  Rule: An illegal move changes nothing

    @turn
    Scenario Outline: Player 1 tries bin <bin>, and plays on
      Given bin 3 has been played
      When bin <bin> is played
      Then the move is refused with <error>
      And the bins are 3,3,3,0,4,4,1,3,3,3,3,3,3,0
      And it is player 1's turn
      When player 1 plays bin 0
      Then the bins are 0,4,4,0,4,4,5,3,3,0,3,3,3,0

      @BinIndexOutOfRange
      Examples:
        | bin | error              |
        | 14  | BinIndexOutOfRange |

      @WrongPlayer
      Examples:
        | bin | error       |
        | 7   | WrongPlayer |

      @AttemptToMoveFromStore
      Examples:
        | bin | error                  |
        | 6   | AttemptToMoveFromStore |

      @AttemptToMoveFromEmptyBin
      Examples:
        | bin | error                     |
        | 3   | AttemptToMoveFromEmptyBin |

    @AttemptToMoveFromEmptyBin @turn
    Scenario: Player 2 keeps the turn after a refusal
      Given bins 0, 10 have been played
      When player 2 plays bin 10
      Then the move is refused with AttemptToMoveFromEmptyBin
      And it is player 2's turn

    @GameAlreadyOver
    Scenario: A finished game stays finished
      Given bins 0, 11, 0, 8, 2, 4, 9, 8, 5 have been played
      When bin 0 is played
      Then the move is refused with GameAlreadyOver
      When bin 7 is played
      Then a GameAlreadyOverError is raised

  Rule: Ownership is checked before the kind of bin

    @WrongPlayer @AttemptToMoveFromStore
    Scenario: The two stores give different errors
      Then these Mancala cases hold:
        | moves | outcome                | bins                        |
        | 6     | AttemptToMoveFromStore | 3,3,3,3,3,3,0,3,3,3,3,3,3,0 |
        | 13    | WrongPlayer            | 3,3,3,3,3,3,0,3,3,3,3,3,3,0 |

  @reference-only
  Rule: Each error has its message

    Scenario Outline: <message>
      When bins <moves> are played
      Then the error says "<message>"

      Examples:
        | moves                         | message                        |
        | 0, 11, 0, 8, 2, 4, 9, 8, 5, 7 | Game over                      |
        | 14                            | Bin number out of range        |
        | 7                             | Player moving out of turn      |
        | 6                             | Attempt to move from store     |
        | 3, 3                          | Attempt to move from empty bin |
