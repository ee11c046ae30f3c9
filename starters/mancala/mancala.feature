# Each scenario is a small test: Given sets up, When acts, and Then checks.
# "kataref steps mancala" lists what you can write.
Feature: My Mancala board

  Scenario: A last stone in the store earns another move
    Given a new Mancala board
    When player 1 plays bin 3
    Then the bins are 3,3,3,0,4,4,1,3,3,3,3,3,3,0
    And it is player 1's turn
