# Each scenario is a small test: Given sets up, When acts, and Then checks.
# "kataref steps kalaha" lists what you can write.
Feature: My Kalaha server

  Scenario: A new game
    Given a new Kalaha game
    Then the holes are 6,6,6,6,6,6,0,6,6,6,6,6,6,0
    And the status is PLAYER_1_TURN

  Scenario: The first move
    Given a new Kalaha game
    When player 1 plays pit 1
    Then the holes are 6,0,7,7,7,7,1,7,6,6,6,6,6,0
    And the status is PLAYER_2_TURN

  Scenario: Player 2 cannot begin
    Given a new Kalaha game
    When player 2 plays pit 7
    Then the request is refused
