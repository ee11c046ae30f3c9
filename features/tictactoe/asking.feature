@tictactoe
Feature: Asking a human for a tic-tac-toe move
  Spaces are numbered from 1, row by row. The console is a scripted double that records its calls.

  @validator
  Rule: A move is valid when it is the number of a free space

    Scenario Outline: On an empty 3 by 3 board, "<move>" <verdict>
      Given an empty 3 by 3 board
      Then the move "<move>" <verdict>

      Examples:
        | move | verdict      |
        | 1    | is valid     |
        | 5    | is valid     |
        | 9    | is valid     |
        | 0    | is not valid |
        | -1   | is not valid |
        | 10   | is not valid |
        | 1.5  | is not valid |
        | a    | is not valid |
        | 2x   | is not valid |
        | ?    | is not valid |
        |      | is not valid |

    Scenario: A 4 by 4 board has sixteen spaces
      Given an empty 4 by 4 board
      Then the move "10" is valid
      And the move "16" is valid
      But the move "17" is not valid

    Scenario: A taken space is not free, and its neighbours are
      Given this tic-tac-toe board:
        |   | X |   |
        |   |   |   |
        |   |   | O |
      Then the move "2" is not valid
      And the move "9" is not valid
      But the move "1" is valid
      And the move "3" is valid

  @view
  Rule: The view asks until the answer is valid, and returns it as text

    Scenario: A valid answer at once
      Given an empty 3 by 3 board
      When the player types "2"
      Then the view returns "2"
      And the dialogue is:
        | asks | "Select a position for your move: " |

    Scenario: Two bad answers, then a good one
      Given this tic-tac-toe board:
        | X |  |  |
        |   |  |  |
        |   |  |  |
      When the player types "a", "1", "2"
      Then the view returns "2"
      And the dialogue is:
        | asks     | "Select a position for your move: "  |
        | displays | "Invalid move"                       |
        | asks     | "Select an open space from 1 to 9: " |
        | displays | "Invalid move"                       |
        | asks     | "Select an open space from 1 to 9: " |

    Scenario: The second prompt gives the board's size
      Given an empty 4 by 4 board
      When the player types "17", "16"
      Then the view returns "16"
      And the dialogue is:
        | asks     | "Select a position for your move: "   |
        | displays | "Invalid move"                        |
        | asks     | "Select an open space from 1 to 16: " |

    Scenario: The view never gives up
      Given an empty 3 by 3 board
      When the player types "", "0", "10", "x", "-1", "?", "9"
      Then the view returns "9"

    Scenario: two games are independent
      Whatever is kept in a class, static or global variable is shared by every game.

      Given an empty 3 by 3 board
      When the player types "x", "5"
      And the player types "5"
      Then the dialogue is:
        | asks | "Select a position for your move: " |

    # Java cannot script a double of a class, so this would be unfair to some implementations.
    @reference-only
    Scenario: The view leaves validity to the validator
      Given a validator that refuses 1 answer and accepts the next
      When the player types "5", "anything"
      Then the view returns "anything"
