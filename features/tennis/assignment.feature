@tennis
Feature: The tennis assignment
  The assignment's acceptance scenario and its eight unit tests, step for step.

  Background:
    Given new game between Victor and Sarah starts

  Rule: The score follows the balls

    Scenario: Simple tennis game
      Then score is love, love
      When Victor wins the ball
      Then score is fifteen, love
      When Victor wins the ball
      Then score is thirty, love
      When Victor wins the ball
      Then score is forty, love
      When Sarah wins the ball
      Then score is forty, fifteen
      When Sarah wins the ball
      Then score is forty, thirty
      When Sarah wins the ball
      Then score is deuce
      When Victor wins the ball
      Then score is advantage Victor
      When Sarah wins the ball
      Then score is deuce
      When Sarah wins the ball
      Then score is advantage Sarah
      When Sarah wins the ball
      Then score is Sarah won

  Rule: The unit tests hold

    @points
    Scenario: Points can be added to each player
      When Victor wins 2 balls
      And Sarah wins the ball
      And Victor wins the ball
      Then Victor has 3 points
      And Sarah has 1 point

    Scenario: No points are called love
      Then the score is love, love

    Scenario: One point is called fifteen
      When Sarah wins the ball
      Then the score is love, fifteen

    Scenario: Two points are called thirty
      When Victor wins 2 balls
      And Sarah wins the ball
      Then the score is thirty, fifteen

    Scenario: Three points are called forty
      When Victor wins 3 balls
      Then the score is forty, love

    Scenario: One point ahead after three each is advantage
      When Victor wins 3 balls
      And Sarah wins 4 balls
      Then the score is advantage Sarah

    Scenario: Level after three each is deuce
      When Victor wins 3 balls
      And Sarah wins 3 balls
      Then the score is deuce
      When Victor wins the ball
      Then the score is not deuce
      When Sarah wins the ball
      Then the score is deuce

    @plays-on
    Scenario: A win takes four points and a lead of two
      This test plays on after 4-0, so it needs a game that does not lock when it is won.

      When Victor wins 4 balls
      And Sarah wins 3 balls
      Then neither player has won
      When Victor wins the ball
      Then the score is Victor won
