@volleyball
Feature: A game of volleyball
  The first team is the home team. The assignment names no score fields, so a score is reached by
  awarding points, and judged by what the game says.

  Background:
    Given a volleyball game between "beachfront boppers" and "valley volleyers"

  Rule: A game is over when a team has 21 points or more and leads by two

    Scenario Outline: Play goes on at <score>
      When play has reached <score>
      Then the game is not over
      And the announcement is "Game still in progress."

      Examples:
        | score |
        | 0-0   |
        | 2-0   |
        | 20-0  |
        | 0-20  |
        | 20-18 |
        | 20-20 |
        | 21-20 |
        | 20-21 |
        | 21-21 |
        | 25-24 |
        | 29-30 |
        | 60-59 |

    Scenario Outline: The game is won at <score>
      When play has reached <score>
      Then the game is over
      And the announcement is "<winner> won!"

      Examples:
        | score | winner             |
        | 21-0  | beachfront boppers |
        | 0-21  | valley volleyers   |
        | 21-19 | beachfront boppers |
        | 19-21 | valley volleyers   |
        | 22-20 | beachfront boppers |
        | 20-22 | valley volleyers   |
        | 61-59 | beachfront boppers |
        | 59-61 | valley volleyers   |

    Scenario: A team comes back from game point
      Given play has reached 20-19
      When 2 points go to "valley volleyers"
      Then the game is not over
      When a point goes to "valley volleyers"
      Then the announcement is "valley volleyers won!"

  @random
  Rule: Random points follow the same rules

    Scenario: The assignment's worked example
      Then the announcement is "Game still in progress."
      When 20 random points are played
      Then the announcement is "Game still in progress."
      When the game is played until it is over
      Then the game is over
      And one of the two teams is announced as the winner

    Scenario: A random point counts for someone
      When 1 random point is played
      Then the game is not equal to one between "beachfront boppers" and "valley volleyers" at 0-0

    Scenario: The coin has two sides
      Then random points go to both teams

    Scenario: Either team can win
      Then each team wins some of 40 games

    Scenario: Overtime is played to its end
      Given play has reached 30-30
      When the game is played until it is over
      Then the game is over
      And one of the two teams is announced as the winner

  @equality
  Rule: Games are equal when both names and both scores are the same

    Scenario Outline: <case>
      Given play has reached 3-2
      Then the game <is> equal to one between <home> and <away> at <score>

      Examples:
        | case               | is     | home               | away               | score |
        | All is the same    | is     | beachfront boppers | valley volleyers   | 3-2   |
        | Another home team  | is not | net ninjas         | valley volleyers   | 3-2   |
        | Another away team  | is not | beachfront boppers | net ninjas         | 3-2   |
        | Another home score | is not | beachfront boppers | valley volleyers   | 4-2   |
        | Another away score | is not | beachfront boppers | valley volleyers   | 3-1   |
        | The same lead      | is not | beachfront boppers | valley volleyers   | 4-3   |
        | The same total     | is not | beachfront boppers | valley volleyers   | 4-1   |
        | The scores swapped | is not | beachfront boppers | valley volleyers   | 2-3   |
        | The names swapped  | is not | valley volleyers   | beachfront boppers | 3-2   |
        | The sides swapped  | is not | valley volleyers   | beachfront boppers | 2-3   |

    Scenario: two games are independent
      Whatever is kept in a class, static or global variable is shared by every game.

      When a point goes to the home team
      Then the game is not equal to one between "beachfront boppers" and "valley volleyers" at 0-0

  @text
  Rule: A game's text names both teams and follows the score

    Scenario: The text of a game
      Then the game's text names both teams
      And the game's text changes when a point goes to the home team
      And the game's text changes when a point goes to the away team
      And the game's text differs from that at 0-0
