Feature: Lists

  Scenario: the largest come first, with their repeats
    Then the top 3 of [4, 9, 2, 9, 5] are [9, 9, 5]

  Scenario: the top none
    Then the top 0 of [1, 2] are []

  Scenario: the first of each number stays where it is
    Then without repeats, [3, 1, 3, 2, 1] is [3, 1, 2]

  Scenario Outline: a number goes before all that are as large
    Then <number> belongs in [2, 4, 4, 6] at <index>

    Examples:
      | number | index |
      | 1      | 0     |
      | 5      | 3     |
      | 7      | 4     |

    @hidden
    Examples: a tie
      | number | index |
      | 4      | 1     |
