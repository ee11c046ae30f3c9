@kalaha
Feature: Playing Kalaha through the API
  Kalaha is Mancala with six stones. A pit is an index into the holes: player 1 has 0 to 5 and
  store 6, and player 2 has 7 to 12 and store 13.

  Background:
    Given a new Kalaha game

  Rule: Stones are sown one to a hole, and only the opponent's store is skipped

    Scenario: The first move
      When player 1 plays pit 1
      Then the request is accepted
      And the holes are:
        | 0 | 6 | 6 | 6 | 6 | 6 | 7 |   |
        |   | 6 | 0 | 7 | 7 | 7 | 7 | 1 |
      And there is no winner yet

    Scenario Outline: <case>
      When pits <pits> are played
      Then the holes are <holes>
      And the status is <status>

      Examples:
        | case                         | pits                 | holes                           | status        |
        | Player 2 sows round to pit 0 | 4,12                 | 7,7,7,7,1,7,1,7,7,7,7,6,0,1     | PLAYER_1_TURN |
        | Player 2 skips store 6       | 4,7,5,12             | 8,7,7,7,1,1,2,2,9,9,9,8,0,2     | PLAYER_1_TURN |
        | Player 1 sows a lap and more | 1,10,1,11,1,12,0,7,2 | 2,4,1,12,11,10,3,1,9,9,2,2,2,4  | PLAYER_2_TURN |
        | Player 2 sows a lap and more | 2,7,5,9,1,7,0,7,4,8  | 1,2,4,2,1,4,16,2,1,3,11,11,1,13 | PLAYER_1_TURN |

  Rule: Only a last stone in the mover's store earns another move

    Scenario Outline: <case>
      When pits <pits> are played
      Then the holes are <holes>
      And the status is <status>

      Examples:
        | case                             | pits                   | holes                          | status        |
        | Player 1 ends in the store       | 0                      | 0,7,7,7,7,7,1,6,6,6,6,6,6,0    | PLAYER_1_TURN |
        | Player 2 ends in the store       | 4,12,5,12              | 7,7,7,7,1,0,2,8,8,8,8,7,0,2    | PLAYER_2_TURN |
        | Player 1 ends in their own row   | 1,9,1                  | 7,0,8,7,7,7,1,7,6,0,7,7,7,1    | PLAYER_2_TURN |
        | Player 1 ends a lap in the store | 0,3,12,2,10,1,11,3,9,4 | 5,3,5,2,1,13,7,11,11,1,3,2,4,4 | PLAYER_1_TURN |

  Rule: A last stone in an empty pit of the mover's is captured, with any stones opposite

    Scenario Outline: <case>
      When pits <pits> are played
      Then the holes are <holes>
      And the status is <status>

      Examples:
        | case                                | pits               | holes                          | status        |
        | Player 1 captures                   | 0,1,7,0            | 0,0,8,8,8,8,10,0,8,7,7,0,7,1   | PLAYER_2_TURN |
        | Player 1 captures after going round | 4,7,0,7,5          | 0,7,7,7,1,0,12,1,10,9,9,8,0,1  | PLAYER_2_TURN |
        | Player 1 captures with 13 stones    | 0,1,10,1,11,1,12,2 | 4,2,0,11,11,10,5,9,8,7,0,1,1,3 | PLAYER_2_TURN |
        | Player 2 captures with 13 stones    | 2,7,3,7,5,7,0,8    | 1,8,2,2,0,2,4,2,0,10,10,9,9,13 | PLAYER_1_TURN |
        | Player 1 faces an empty pit         | 1,10,2,10,1        | 7,0,0,8,8,8,3,8,7,7,0,8,7,1    | PLAYER_2_TURN |
        | Player 2 faces an empty pit         | 1,7,4,8,1,7        | 8,0,9,7,0,8,2,0,0,9,9,9,8,3    | PLAYER_1_TURN |
        | No capture in the other row         | 5,7,0              | 0,7,7,7,7,1,2,1,8,8,8,8,7,1    | PLAYER_2_TURN |

  Rule: The game ends when either row is empty, and the leftover stones count

    Scenario Outline: <case>
      When pits <pits> are played
      Then the status is GAME_FINALIZED
      And the holes are <holes>
      And the winner is <winner>

      Examples:
        | case                              | pits                                | holes                         | winner |
        | The last stone lands in the store | 1,10,3,7,1,12,1,10,4,10,3,9,5       | 0,0,0,0,0,0,25,0,0,0,0,0,0,47 | user 2 |
        | Player 2 runs out of stones       | 1,12,3,7,1,11,3,8,1,10,1,12,3,11,12 | 0,0,0,0,0,0,64,0,0,0,0,0,0,8  | user 1 |
        | Player 1 captures the last stones | 2,8,0,12,5,9,2,8,0,11,2,12,0        | 0,0,0,0,0,0,53,0,0,0,0,0,0,19 | user 1 |
        | Player 2 captures the last stones | 1,10,3,7,1,12,1,10,4,10,5,3,9       | 0,0,0,0,0,0,25,0,0,0,0,0,0,47 | user 2 |
        | The leftovers decide the winner   | 5,8,0,9,0,10,5,11,0,12,5,8,4        | 0,0,0,0,0,0,44,0,0,0,0,0,0,28 | user 1 |

    Scenario: Both players win a draw
      When pits 2,8,0,12,5,9,2,10,2,8,0,11,3,7,0,12 are played
      Then the status is GAME_FINALIZED
      And the winners are users 1 and 2

    Scenario Outline: <case>
      When pits <pits> are played
      Then the holes are <holes>
      And the status is <status>

      Examples:
        | case                          | pits                    | holes                            | status        |
        | Player 1 has only pit 0 left  | 2,11,3,11,2,7,4,11,9,5  | 9,0,0,0,0,0,14,2,11,1,11,0,12,12 | PLAYER_2_TURN |
        | Player 2 has only pit 7 left  | 1,12,3,8,1,10,3,11,3,12 | 11,3,11,0,13,9,11,9,0,0,0,0,0,5  | PLAYER_1_TURN |
        | Player 2 has only pit 12 left | 3,11,4,7,3,9,4,10,4,11  | 11,11,9,2,0,11,12,0,0,0,0,0,11,5 | PLAYER_1_TURN |

  @errors
  Rule: An illegal move is refused, and changes nothing

    Scenario Outline: <case>
      Given pit 0 has been played
      When <player> plays pit <pit>
      Then the request is refused
      When player 1 plays pit 1
      Then the holes are 0,0,8,8,8,8,2,7,7,6,6,6,6,0

      Examples:
        | case                            | player   | pit |
        | Out of turn                     | player 2 | 7   |
        | Out of turn, in the mover's pit | player 2 | 1   |
        | The other player's pit          | player 1 | 7   |
        | An empty pit                    | player 1 | 0   |
        | The mover's store               | player 1 | 6   |
        | The other player's store        | player 1 | 13  |
        | Below the first pit             | player 1 | -1  |
        | Above the last pit              | player 1 | 14  |

    Scenario Outline: Player 2 tries pit <pit>
      Given pits 4, 12, 5, 12 have been played
      When player 2 plays pit <pit>
      Then the request is refused

      Examples:
        | pit |
        | 12  |
        | 13  |
        | -3  |
        | 0   |

    Scenario Outline: <player> tries to play on after the end
      Given pits 2,8,0,12,5,9,2,8,0,11,2,12,0 have been played
      When <player> plays pit <pit>
      Then the request is refused

      Examples:
        | player   | pit |
        | Player 1 | 0   |
        | Player 2 | 7   |
