@kalaha
Feature: Rarer events in Kalaha
  Every kind of move that "kataref hunt" probes for and play.feature leaves out, each by a short game.

  Background:
    Given a new Kalaha game

  Rule: Every way to sow and to end plays by the same rules

    Scenario Outline: <case>
      When pits <pits> are played
      Then the holes are <holes>
      And the status is <status>

      Examples:
        | case                                                                                                                        | pits                                                               | holes                             | status         |
        | Player 1 captures 2 stones                                                                                                  | 1,9,3,7,1                                                          | 8,0,8,0,8,8,5,0,8,0,9,8,8,2       | PLAYER_2_TURN  |
        | Player 2 captures 2 stones                                                                                                  | 0,5,7,4,7,0,11                                                     | 1,9,8,8,1,0,3,0,10,9,9,0,9,5      | PLAYER_1_TURN  |
        | Player 2 captures 3 stones                                                                                                  | 4,7,2,7,5,7,3,8                                                    | 9,7,1,1,0,2,4,2,0,11,11,9,9,6     | PLAYER_1_TURN  |
        | Player 1 earns 2 moves in a row                                                                                             | 0,2,12,3,11,1,9,3,2                                                | 3,1,0,1,15,12,6,9,9,0,9,1,3,3     | PLAYER_1_TURN  |
        | Player 1 captures 3 stones                                                                                                  | 4,7,3,8,2,8,5,8,3                                                  | 9,8,0,0,3,0,8,0,0,14,10,9,9,2     | PLAYER_2_TURN  |
        | Player 2 captures 4 stones                                                                                                  | 5,7,3,7,2,7,4,7,3,11                                               | 8,7,1,1,1,0,19,0,0,10,9,0,9,7     | PLAYER_1_TURN  |
        | Player 1 earns 3 moves in a row                                                                                             | 0,2,12,3,11,1,9,3,2,4                                              | 4,2,1,2,1,14,8,10,10,1,10,2,4,3   | PLAYER_1_TURN  |
        | Player 2 leaves only pit 8 in its row                                                                                       | 1,12,3,7,1,10,1,11,1,12                                            | 11,1,13,2,11,0,11,0,8,0,0,0,0,15  | PLAYER_1_TURN  |
        | Player 1 captures 4 stones                                                                                                  | 1,8,2,8,3,8,5,7,4,7,3                                              | 10,1,1,0,0,1,20,0,0,14,11,2,10,2  | PLAYER_2_TURN  |
        | Player 1 sows more than a lap, and ends in a full pit of the other row                                                      | 0,2,12,3,11,1,9,2,3,10,4                                           | 5,3,2,2,1,15,8,12,10,1,1,3,5,4    | PLAYER_2_TURN  |
        | Player 1 leaves only pit 8 in its row                                                                                       | 1,12,3,7,1,10,1,11,1,12,1                                          | 11,0,14,2,11,0,11,0,8,0,0,0,0,15  | PLAYER_2_TURN  |
        | Player 1 leaves only pit 7 in its row                                                                                       | 1,12,3,8,1,10,1,11,1,12,1                                          | 11,0,14,2,11,9,11,9,0,0,0,0,0,5   | PLAYER_2_TURN  |
        | Player 2 leaves only pit 9 in its row                                                                                       | 1,8,2,7,1,12,1,11,1,12,8                                           | 10,0,0,10,10,1,11,0,0,10,0,0,0,20 | PLAYER_1_TURN  |
        | Player 1 captures 5 stones                                                                                                  | 1,10,3,8,1,11,3,12,0,7,2                                           | 2,5,0,4,2,12,19,1,3,3,0,2,2,17    | PLAYER_2_TURN  |
        | Player 2 sows more than a lap, and ends in the store                                                                        | 4,8,5,9,3,7,1,9,2,8,10                                             | 10,1,1,3,5,4,5,3,1,3,1,15,14,6    | PLAYER_2_TURN  |
        | Player 2 leaves only pit 0 in its row                                                                                       | 1,7,2,7,5,7,3,7,4,7,5,7                                            | 9,0,0,0,0,0,6,0,16,11,10,10,9,1   | PLAYER_1_TURN  |
        | Player 1 leaves only pit 4 in its row                                                                                       | 1,10,3,7,1,12,1,10,2,7,5,3                                         | 0,0,0,0,11,0,16,0,10,1,1,10,0,23  | PLAYER_2_TURN  |
        | Player 2 captures 5 stones                                                                                                  | 4,8,3,7,1,8,2,8,5,8,3,11                                           | 10,2,1,1,0,1,21,1,0,16,0,0,10,9   | PLAYER_1_TURN  |
        | Player 1 leaves only pit 9 in its row                                                                                       | 1,8,2,7,1,12,1,11,1,12,8,5                                         | 10,0,0,10,10,0,12,0,0,10,0,0,0,20 | PLAYER_1_TURN  |
        | Play goes on with most stones in store 13                                                                                   | 1,10,3,7,1,12,3,10,1,8,0,11                                        | 1,3,13,1,0,1,11,1,0,1,1,0,2,37    | PLAYER_1_TURN  |
        | Player 2 sows more than a lap, and ends in a full pit of the other row                                                      | 4,8,5,9,3,7,1,8,2,9,0,10                                           | 2,2,2,4,6,5,6,4,3,2,1,15,14,6     | PLAYER_1_TURN  |
        | Player 1 leaves only pit 5 in its row                                                                                       | 4,7,0,7,5,7,1,7,2,7,3,7,4                                          | 0,0,0,0,0,4,16,1,18,11,11,9,1,1   | PLAYER_2_TURN  |
        | Play goes on with most stones in store 6                                                                                    | 2,7,0,7,5,7,1,7,3,7,4,7,2                                          | 1,0,0,1,0,3,44,0,0,10,10,0,2,1    | PLAYER_2_TURN  |
        | Player 1 leaves only pit 1 in its row                                                                                       | 2,7,0,7,5,7,3,7,4,7,5,7,2                                          | 0,7,0,0,0,0,28,0,16,0,10,10,0,1   | PLAYER_2_TURN  |
        | Player 1 leaves only pit 3 in its row                                                                                       | 1,7,0,7,5,7,2,7,4,7,5,7,1                                          | 0,0,0,9,0,0,28,0,15,10,0,9,0,1    | PLAYER_2_TURN  |
        | Player 2 leaves only pit 4 in its row                                                                                       | 1,10,3,7,1,12,1,10,2,7,5,3,9                                       | 0,0,0,0,11,0,16,0,10,0,2,10,0,23  | PLAYER_1_TURN  |
        | Player 2 leaves only pit 2 in its row                                                                                       | 1,10,3,7,1,12,1,10,4,7,5,3,9                                       | 0,0,11,0,0,0,26,0,0,0,2,10,0,23   | PLAYER_1_TURN  |
        | Player 1 leaves only pit 10 in its row                                                                                      | 1,10,3,7,1,12,3,8,1,11,1,12,3                                      | 12,0,14,0,12,0,13,0,0,0,3,0,0,18  | PLAYER_2_TURN  |
        | Player 2 leaves only pit 1 in its row                                                                                       | 4,7,0,7,5,7,2,7,3,7,4,7,5,7                                        | 0,7,0,0,0,0,16,0,18,11,10,9,0,1   | PLAYER_1_TURN  |
        | Player 2 leaves only pit 3 in its row                                                                                       | 4,7,0,7,5,7,1,7,2,7,4,7,5,7                                        | 0,0,0,9,0,0,16,0,18,10,10,8,0,1   | PLAYER_1_TURN  |
        | Player 2 earns 3 moves in a row                                                                                             | 1,10,3,7,1,12,1,10,2,9,4,12,10,12                                  | 1,0,0,2,0,2,27,2,10,1,0,1,0,26    | PLAYER_2_TURN  |
        | Player 2 captures 6 stones                                                                                                  | 2,11,1,12,0,8,2,7,5,9,1,10,0,7                                     | 0,2,0,19,15,3,6,0,3,1,0,5,5,13    | PLAYER_1_TURN  |
        | Player 2 sows as far as the store, and ends in an empty pit of the other row, with nothing opposite, emptying their own row | 1,11,3,7,1,12,3,8,1,10,1,11,1,12                                   | 0,0,0,0,0,0,55,0,0,0,0,0,0,17     | GAME_FINALIZED |
        | Player 1 sows within the row, and ends in a capture with nothing opposite, emptying their own row                           | 1,10,3,7,1,12,1,10,2,7,4,9,5,7,0                                   | 0,0,0,0,0,0,29,0,0,0,0,0,0,43     | GAME_FINALIZED |
        | Player 1 sows as far as the store, and ends in an empty pit of the other row, with nothing opposite, emptying their own row | 1,10,3,7,1,12,1,10,2,9,4,9,0,7,5                                   | 0,0,0,0,0,0,29,0,0,0,0,0,0,43     | GAME_FINALIZED |
        | Player 1 sows as far as the store, and ends in a full pit of the other row, emptying their own row                          | 1,10,3,7,1,12,1,10,4,9,2,9,4,7,5                                   | 0,0,0,0,0,0,18,0,0,0,0,0,0,54     | GAME_FINALIZED |
        | The game ends with leftovers in pit 9                                                                                       | 4,7,0,7,5,7,1,7,2,7,3,7,4,7,5                                      | 0,0,0,0,0,0,17,0,0,0,0,0,0,55     | GAME_FINALIZED |
        | Player 2 captures 7 stones                                                                                                  | 0,2,12,1,9,2,10,1,11,4,8,2,12,2,10                                 | 0,4,0,20,1,13,5,10,0,2,0,3,0,14   | PLAYER_1_TURN  |
        | Player 2 sows within the row, and ends in a capture with nothing opposite, emptying their own row                           | 1,10,3,7,1,12,3,8,1,10,11,1,12,1,7                                 | 0,0,0,0,0,0,42,0,0,0,0,0,0,30     | GAME_FINALIZED |
        | Player 2 sows within the row, and ends in a capture, emptying their own row                                                 | 1,10,3,7,1,12,3,8,1,11,1,10,12,1,11                                | 0,0,0,0,0,0,40,0,0,0,0,0,0,32     | GAME_FINALIZED |
        | Player 2 earns 4 moves in a row                                                                                             | 1,10,3,8,1,11,3,12,3,7,1,12,10,12,11                               | 11,0,13,1,0,10,14,0,0,1,0,0,1,21  | PLAYER_2_TURN  |
        | Player 1 captures 6 stones                                                                                                  | 4,8,5,7,1,8,2,8,3,10,0,11,4,7,1                                    | 2,0,1,4,0,7,14,0,0,20,2,1,12,9    | PLAYER_2_TURN  |
        | Player 1 sows within the row, and ends in a capture, emptying their own row                                                 | 1,10,3,7,1,12,1,10,2,7,4,9,5,10,7,0                                | 0,0,0,0,0,0,30,0,0,0,0,0,0,42     | GAME_FINALIZED |
        | Player 1 empties their own row, and player 1 wins                                                                           | 1,8,2,8,4,8,5,8,0,8,3,11,2,8,4,5,8,1                               | 0,0,0,0,0,0,45,0,0,0,0,0,0,27     | GAME_FINALIZED |
        | Player 2 empties their own row, and player 2 wins                                                                           | 1,11,3,7,1,12,1,8,1,10,1,9,3,11,5,12,1,7                           | 0,0,0,0,0,0,27,0,0,0,0,0,0,45     | GAME_FINALIZED |
        | Player 1 empties the other row, and player 2 wins                                                                           | 2,10,3,7,2,12,3,10,2,8,3,11,3,12,0,10,5,2                          | 0,0,0,0,0,0,20,0,0,0,0,0,0,52     | GAME_FINALIZED |
        | Player 1 wins, with store 6 level before the leftovers                                                                      | 3,11,4,7,3,12,4,9,4,10,4,11,5,7,3,5,4,12                           | 0,0,0,0,0,0,54,0,0,0,0,0,0,18     | GAME_FINALIZED |
        | Player 1 empties their own row, and it is a draw                                                                            | 1,10,3,7,1,12,1,10,2,7,5,4,10,5,3,9,4,10,0                         | 0,0,0,0,0,0,36,0,0,0,0,0,0,36     | GAME_FINALIZED |
        | Player 1 earns 4 moves in a row                                                                                             | 1,10,1,11,0,12,1,7,0,8,1,9,3,12,4,11,1,0,3,5                       | 1,2,25,1,4,1,14,3,1,2,6,1,3,8     | PLAYER_1_TURN  |
        | Player 1 sows within the row, and ends in a capture, emptying both rows                                                     | 1,10,3,7,1,12,3,8,1,11,2,12,3,11,1,8,3,7,5,7,2                     | 0,0,0,0,0,0,23,0,0,0,0,0,0,49     | GAME_FINALIZED |
        | Player 2 sows within the row, and ends in a capture, emptying both rows                                                     | 1,12,3,7,1,10,3,11,3,12,4,12,11,3,7,1,10,5,9,3,7                   | 0,0,0,0,0,0,24,0,0,0,0,0,0,48     | GAME_FINALIZED |
        | Player 1 sows two laps, and ends in a full pit of their own                                                                 | 0,3,12,2,10,1,11,3,9,0,8,3,2,7,1,3,5,12,2,3,4                      | 6,4,2,2,2,5,15,4,5,5,7,6,2,7      | PLAYER_2_TURN  |
        | Player 2 sows two laps, and ends in a full pit of their own                                                                 | 2,7,5,7,3,7,4,12,0,7,5,9,1,7,4,11,3,7,5,10,8                       | 5,4,8,3,5,3,10,4,2,7,3,4,6,8      | PLAYER_1_TURN  |
        | Player 1 sows two laps, and ends in the store                                                                               | 0,3,12,2,10,1,11,3,9,0,8,3,2,7,1,3,5,12,2,3,0,8,1,11,4             | 3,3,5,4,2,6,16,4,2,6,8,2,3,8      | PLAYER_1_TURN  |
        | Player 1 empties both rows, and player 1 wins                                                                               | 1,10,3,7,1,12,1,10,2,7,4,7,5,9,0,7,3,12,8,3,7,5,2,12,11,1          | 0,0,0,0,0,0,39,0,0,0,0,0,0,33     | GAME_FINALIZED |
        | Player 2 wins, with store 6 level before the leftovers                                                                      | 1,10,3,7,1,12,1,10,4,7,3,11,3,12,10,0,7,5,7,2,8,0,7,3,10,5         | 0,0,0,0,0,0,34,0,0,0,0,0,0,38     | GAME_FINALIZED |
        | Player 2 empties the other row, and it is a draw                                                                            | 1,10,3,7,1,12,1,10,4,7,3,11,3,12,10,0,7,5,7,2,9,5,4,10,0,8         | 0,0,0,0,0,0,36,0,0,0,0,0,0,36     | GAME_FINALIZED |
        | Player 2 sows two laps, and ends in the store                                                                               | 2,7,5,7,3,7,4,12,0,7,5,9,1,7,4,11,5,10,2,7,3,7,4,7,5,8             | 5,4,2,2,2,2,13,3,2,10,6,6,7,8     | PLAYER_2_TURN  |
        | Player 2 empties both rows, and player 1 wins                                                                               | 1,10,3,7,1,12,1,10,2,7,4,7,5,9,0,7,3,12,8,5,3,12,9,2,7,1,11        | 0,0,0,0,0,0,39,0,0,0,0,0,0,33     | GAME_FINALIZED |
        | Player 2 sows two laps, and ends in a full pit of the other row                                                             | 2,7,5,7,3,7,4,12,0,7,5,9,1,7,4,11,3,7,5,10,7,2,7,4,7,5,8           | 6,4,2,4,2,2,13,3,2,9,4,5,7,9      | PLAYER_1_TURN  |
        | Player 1 empties both rows, and it is a draw                                                                                | 1,10,3,7,1,12,1,10,4,7,3,11,0,10,3,12,7,5,7,2,10,5,4,12,9,0,10,3   | 0,0,0,0,0,0,36,0,0,0,0,0,0,36     | GAME_FINALIZED |
        | Player 1 sows two laps, and ends in a full pit of the other row                                                             | 1,10,0,11,1,12,4,7,5,8,1,0,1,12,1,9,1,11,3,0,7,1,10,1,12,0,9,2     | 2,4,2,6,10,8,11,3,4,2,3,5,2,10    | PLAYER_2_TURN  |
        | Player 2 empties both rows, and it is a draw                                                                                | 1,10,3,7,1,12,1,10,4,7,3,11,0,10,3,12,7,5,7,2,9,5,4,10,0,12,0,8    | 0,0,0,0,0,0,36,0,0,0,0,0,0,36     | GAME_FINALIZED |
        | Player 1 empties the other row, and it is a draw                                                                            | 1,12,3,7,1,10,3,11,3,12,4,12,11,5,1,9,3,10,2,11,9,0,12,5,0,8,4,7,1 | 0,0,0,0,0,0,36,0,0,0,0,0,0,36     | GAME_FINALIZED |

  Rule: The number of stones and the pit make no difference

    Scenario Outline: <case>
      When pits <pits> are played
      Then the holes are <holes>
      And the status is <status>

      Examples:
        | case                    | pits                                | holes                           | status        |
        | Pit 0 sows 11 stones    | 1,8,2,7,1,12,4,9,0                  | 0,3,3,11,2,3,13,2,4,1,3,11,2,14 | PLAYER_2_TURN |
        | Pit 0 sows 12 stones    | 1,8,2,7,1,12,1,11,1,9,1,12,0        | 0,1,7,12,12,2,12,1,3,1,2,2,1,16 | PLAYER_2_TURN |
        | Pit 0 sows 13 stones    | 1,10,3,7,1,12,3,8,1,11,2,12,0       | 0,4,1,3,13,2,22,2,2,2,1,2,0,18  | PLAYER_2_TURN |
        | Pit 1 sows 11 stones    | 3,11,4,7,3,12,0,9,1                 | 1,0,11,4,4,3,14,2,2,1,10,4,2,14 | PLAYER_2_TURN |
        | Pit 1 sows 12 stones    | 2,12,3,7,2,10,2,11,2,8,2,12,1       | 13,0,2,7,12,1,12,1,1,2,2,2,1,16 | PLAYER_2_TURN |
        | Pit 1 sows 13 stones    | 3,11,4,7,3,12,4,9,4,10,4,11,5,12,1  | 14,0,11,4,1,1,18,2,1,1,1,0,1,17 | PLAYER_2_TURN |
        | Pit 3 sows 10 stones    | 1,11,0,12,3                         | 2,3,10,0,10,10,3,9,7,7,7,1,1,2  | PLAYER_2_TURN |
        | Pit 3 sows 11 stones    | 0,1,11,2,10,3                       | 3,3,1,0,10,10,4,9,9,8,1,3,9,2   | PLAYER_2_TURN |
        | Pit 3 sows 14 stones    | 1,11,2,10,0,12,2,7,3                | 3,6,2,1,13,12,4,1,10,9,2,3,2,4  | PLAYER_2_TURN |
        | Pit 4 sows 14 stones    | 0,1,12,3,11,2,10,3,4                | 4,4,2,1,1,13,6,10,10,9,1,3,5,3  | PLAYER_2_TURN |
        | Pit 5 sows 13 stones    | 0,2,12,3,11,1,9,2,3,10,5            | 5,3,2,2,17,0,19,0,10,1,1,3,5,4  | PLAYER_2_TURN |
        | Pit 7 sows 4 stones     | 4,7,5,8,3,9,2,7                     | 9,8,0,2,3,3,4,0,3,2,14,11,10,3  | PLAYER_1_TURN |
        | Pit 7 sows 12 stones    | 1,8,3,8,4,8,5,9,2,7                 | 10,2,1,3,3,3,15,0,4,2,13,2,11,3 | PLAYER_1_TURN |
        | Pit 7 sows 13 stones    | 1,8,2,8,4,8,5,8,0,9,5,7             | 2,3,3,1,3,0,16,0,3,1,11,2,11,16 | PLAYER_1_TURN |
        | Pit 8 sows 11 stones    | 2,7,3,7,4,8                         | 8,7,1,1,1,10,3,1,0,10,10,9,9,2  | PLAYER_1_TURN |
        | Pit 8 sows 12 stones    | 1,7,3,7,4,7,5,8                     | 9,1,8,1,1,1,14,2,0,11,11,1,10,2 | PLAYER_1_TURN |
        | Pit 9 sows 7 stones     | 3,9                                 | 7,7,7,0,7,7,1,7,7,0,7,7,7,1     | PLAYER_1_TURN |
        | Pit 9 sows 14 stones    | 1,8,3,8,4,8,5,8,2,9                 | 9,1,1,2,2,2,15,12,2,1,12,1,10,2 | PLAYER_1_TURN |
        | Pit 9 sows many stones  | 3,8,5,7,1,8,2,7,4,9                 | 10,1,1,3,1,4,5,2,4,1,13,13,11,3 | PLAYER_1_TURN |
        | Pit 10 sows 4 stones    | 0,3,12,2,10,1,9,3,8,2,5,10          | 6,3,1,3,17,0,7,11,1,2,0,11,5,5  | PLAYER_1_TURN |
        | Pit 10 sows 5 stones    | 1,10,0,11,1,12,4,7,3,8,5,10         | 8,7,17,2,1,0,5,2,1,11,0,6,6,6   | PLAYER_1_TURN |
        | Pit 10 sows 11 stones   | 4,7,5,8,3,10                        | 9,8,8,1,2,2,3,3,2,11,0,10,10,3  | PLAYER_1_TURN |
        | Pit 10 sows 13 stones   | 4,7,5,8,3,9,2,10                    | 10,9,0,3,4,4,4,5,3,2,0,11,11,6  | PLAYER_1_TURN |
        | Pit 11 sows 3 stones    | 1,11,3,7,1,12,2,11                  | 10,1,0,2,10,1,12,1,9,1,9,0,2,14 | PLAYER_1_TURN |
        | Pit 11 sows 14 stones   | 4,8,5,7,1,8,2,8,3,10,0,7,4,8,11     | 1,3,3,3,1,7,7,2,1,21,3,1,14,5   | PLAYER_1_TURN |
        | Pit 12 sows 11 stones   | 2,9,3,7,5,9,4,12                    | 10,9,1,1,1,2,4,3,12,2,13,11,0,3 | PLAYER_1_TURN |
        | Pit 12 sows 12 stones   | 1,8,2,8,4,8,5,7,3,11,12             | 10,0,2,1,2,2,15,2,4,15,12,0,0,7 | PLAYER_1_TURN |
        | Pit 12 sows 13 stones   | 3,8,4,7,5,8,0,11,1,10,2,7,12        | 0,2,1,6,6,6,6,1,7,19,3,5,0,10   | PLAYER_1_TURN |
        | Pit 12 sows 14 stones   | 4,8,5,9,3,7,1,9,2,8,11,0,9,12       | 1,2,3,5,7,6,6,5,3,1,20,2,1,10   | PLAYER_2_TURN |
        | Pit 12 sows many stones | 4,8,5,9,3,7,1,8,2,9,0,11,4,9,5,7,12 | 3,1,3,5,1,1,8,1,7,3,23,4,1,11   | PLAYER_1_TURN |
