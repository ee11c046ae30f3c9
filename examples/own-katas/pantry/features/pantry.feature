Feature: Pantry

  Background: any greeting will do
    When I run it
    Then it prints anything

  Scenario: food adds up
    When I add 3 eggs
    Then it prints "eggs: 3"
    When I add 2 eggs
    Then it prints "eggs: 5"

  Scenario: only what is there can be used
    When I add 2 beans
    And I use 3 beans
    And I use 2 beans
    Then it prints:
      """
      beans: 2
      Not enough beans
      beans: 0
      """

  Scenario: the list is in order, and leaves out what is gone
    When I add 1 eggs
    And I add 4 beans
    And I add 2 apples
    And I use 4 beans
    Then it prints anything
    When I list the pantry
    Then it prints:
      """
      apples: 2
      eggs: 1
      """

  Scenario: a new pantry is empty
    When I list the pantry
    Then it prints "Empty"

  Scenario: it goes on after an unknown command
    When I type "bake 2 eggs"
    Then the output has "Unknown command"
    And it asks for more input

  Scenario: quitting
    When I quit
    Then it prints "Goodbye"
    And it exits with 0
