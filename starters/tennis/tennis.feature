# Each scenario is a small test: Given sets up, When acts, and Then checks.
# "kataref steps tennis" lists what you can write.
Feature: My tennis game

  Scenario: A new game
    Given a new game between Victor and Sarah
    Then the score is love, love

  Scenario: The first ball
    Given a new game between Victor and Sarah
    When Victor wins the ball
    Then the score is fifteen, love

  Scenario: Level at three points each
    Given a new game between Victor and Sarah
    And the score is 40-30
    When Sarah wins the ball
    Then the score is deuce
