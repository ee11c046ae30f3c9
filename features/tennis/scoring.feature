@tennis
Feature: Scoring a game of tennis
  The score depends only on how many points each player has won.

  Background:
    Given a new game between Ana and Ben

  Rule: Until both have three points, each count is called, player 1 first

    Scenario Outline: <first>-<second> is <score>
      When Ana wins <first> points
      And Ben wins <second> points
      Then the score should be <score>

      Examples:
        | first | second | score            |
        | 0     | 2      | love, thirty     |
        | 0     | 3      | love, forty      |
        | 1     | 1      | fifteen, fifteen |
        | 1     | 2      | fifteen, thirty  |
        | 1     | 3      | fifteen, forty   |
        | 2     | 0      | thirty, love     |
        | 2     | 2      | thirty, thirty   |
        | 2     | 3      | thirty, forty    |
        | 3     | 1      | forty, fifteen   |
        | 3     | 2      | forty, thirty    |

  Rule: Four points and a lead of two win the game

    Scenario Outline: <winner> wins from <score>
      Given the score is <score>
      When <winner> scores
      Then <winner> has won

      Examples:
        | score         | winner |
        | 40-0          | Ana    |
        | 40-15         | Ana    |
        | 40-30         | Ana    |
        | 0-40          | Ben    |
        | 15-40         | Ben    |
        | 30-40         | Ben    |
        | advantage Ana | Ana    |
        | advantage Ben | Ben    |

  Rule: Once both have three points, the score is deuce or advantage until someone leads by two

    Scenario Outline: <player> takes the advantage, and loses it
      Given the score is deuce
      When <player> wins a point
      Then <player> has the advantage
      When <opponent> wins a point
      Then it is deuce

      Examples:
        | player | opponent |
        | Ana    | Ben      |
        | Ben    | Ana      |

    Scenario: A game can return to deuce again and again
      Given the score is advantage Ana
      When Ben wins 2 points in a row
      And Ana wins 2 points
      And Ben wins 2 points
      And Ana wins a point
      Then the score is deuce
      When Ana wins a point
      Then the score is advantage Ana
      When Ana wins a point
      Then Ana wins the game

  Rule: Points belong to one game

    Scenario: two games are independent
      Whatever is kept in a class, static or global variable is shared by every game.

      Given the score is 30-15
      When a second game reaches 0-40
      And Ana scores
      Then the score should be 40-15
      When a new game starts
      And player 2 scores
      Then the score should be 0-15
