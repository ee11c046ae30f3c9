@volleyball @reference-only
Feature: Simulating volleyball

  Rule: A game can start from any score, and many points can be played at once

    Background:
      Given a volleyball game between Ants and Bees

    Scenario: Starting in mid-game
      Given the scoreboard shows 19-20
      When a point goes to Bees
      Then the scoreboard shows 19-21
      And the announcement is "Bees won!"

    Scenario: Many points
      When 15 points are played in one call
      Then the scores add up to 15

    Scenario: Many points stop at the end of the game
      Given the scoreboard shows 21-5
      When 10 points are played in one call
      Then the scoreboard shows 21-5

  Rule: A seed repeats a game

    Scenario: The same seed twice
      Given a volleyball game between Ants and Bees
      And the random seed is 7
      When the game is played until it is over
      Then a second game with that seed ends the same

  Rule: With odds by vowels, a team's chance of a point is its share of the vowels

    Scenario Outline: <home> against <away>
      Given a volleyball game between "<home>" and "<away>"
      And the odds go by vowels
      Then the first team's chance of a point is <chance>

      Examples:
        | home     | away         | chance |
        | Team VB! | Over the Top | 1 in 3 |
        | Élan     | Ox           | 2 in 3 |
        | Gym      | Ox           | 0 in 1 |
        | Gym      | Lynx         | 1 in 2 |

  Rule: Over many games, the share of wins follows the odds

    Scenario: Even teams win about half each
      Given a volleyball game between Ants and Bees
      And the random seed is 1
      Then the first team wins between 45% and 55% of 1000 games

    Scenario: A third of the points wins few games
      Given a volleyball game between "Team VB!" and "Over the Top"
      And the odds go by vowels
      Then the first team wins between 0% and 4% of 1000 games
