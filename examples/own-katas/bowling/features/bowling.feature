Feature: Bowling

  Background:
    Given a new game

  Scenario: an open frame scores its pins
    When I knock down 3 pins
    And I knock down 4 pins
    Then the score is 7

  Scenario: a spare adds the next roll
    When I roll [6, 4, 3, 2] in turn
    Then the score is 18

  Scenario: a strike adds the next two rolls
    When I roll [10, 3, 2, 1] in turn
    Then the score is 21

  Scenario: a frame has only ten pins
    When I knock down 7 pins
    And I knock down 4 pins
    Then it is refused with TooManyPins
    And the score is 7

  Scenario: ten open frames end the game
    When I roll [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1] in turn
    Then whether the game is over is false
    When I knock down 1 pin
    Then whether the game is over is true
    When I knock down 0 pins
    Then it is refused with GameOver

  @hidden
  Scenario: a perfect game
    When I roll [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10] in turn
    Then the score is 300
