# Each scenario is a small test: Given sets up, When acts, and Then checks.
# "kataref steps volleyball" lists what you can write.
Feature: My volleyball game

  Scenario: A new game
    Given a volleyball game between Ants and Bees
    Then the announcement is "Game still in progress."

  Scenario: A shut-out
    Given a volleyball game between Ants and Bees
    When 21 points go to Ants
    Then the game is over
    And the announcement is "Ants won!"

  Scenario: A lead of one is not enough
    Given a volleyball game between Ants and Bees
    And play has reached 20-20
    When a point goes to Bees
    Then the game is not over
