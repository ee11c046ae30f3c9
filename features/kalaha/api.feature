@kalaha
Feature: The Kalaha REST API
  A service for two registered users, 1 and 2. Here game 1 is the first game that a scenario
  made, whatever id the server gave it.

  Rule: A game is made with POST and played with PATCH

    Scenario: The assignment's two requests
      When the client sends POST /api/game/new with:
        """
        {"player1":1,"player2":2}
        """
      Then the answer is 200 with:
        """
        {"id":1,"player1":{"id":1,"name":"Player1"},"player2":{"id":2,"name":"Player2"},
         "holes":[6,6,6,6,6,6,0,6,6,6,6,6,6,0],"gameBoardStatus":"PLAYER_1_TURN","winners":[]}
        """
      When the client sends PATCH /api/game/play with:
        """
        {"gameId":1,"playerId":1,"pitId":1}
        """
      Then the answer is 200 with:
        """
        {"id":1,"player1":{"id":1,"name":"Player1"},"player2":{"id":2,"name":"Player2"},
         "holes":[6,0,7,7,7,7,1,7,6,6,6,6,6,0],"gameBoardStatus":"PLAYER_2_TURN","winners":[]}
        """

  Rule: Either user may be player 1

    Scenario: User 2 moves first
      Given user 2 starts a game against user 1
      When the client sends PATCH /api/game/play with:
        """
        {"gameId":1,"playerId":2,"pitId":1}
        """
      Then the answer is 200 with:
        """
        {"player1":{"id":2,"name":"Player2"},"player2":{"id":1,"name":"Player1"},
         "gameBoardStatus":"PLAYER_2_TURN"}
        """

    Scenario: The winner is a user, not a seat
      Given user 2 starts a game against user 1
      When pits 2,8,0,12,5,9,2,8,0,11,2,12,0 are played
      Then the winner is user 2

  @errors
  Rule: A bad request is refused

    Scenario Outline: A new game with <case>
      When user <first> starts a game against user <second>
      Then the request is refused

      Examples:
        | case                   | first | second |
        | an unknown first user  | 99    | 2      |
        | an unknown second user | 1     | 99     |
        | one user on both sides | 1     | 1      |

    Scenario: A new game with a malformed body
      When the client sends POST /api/game/new with:
        """
        {"player1":1,
        """
      Then the request is refused

    Scenario Outline: A move with <case>
      Given a new Kalaha game
      When the client sends PATCH /api/game/play with:
        """
        <body>
        """
      Then the request is refused
      When player 1 plays pit 1
      Then the status is PLAYER_2_TURN

      Examples:
        | case             | body                                    |
        | an unknown game  | {"gameId":999,"playerId":1,"pitId":1}   |
        | an unknown user  | {"gameId":1,"playerId":99,"pitId":1}    |
        | a word for a pit | {"gameId":1,"playerId":1,"pitId":"one"} |
        | a malformed body | gameId=1                                |

  @reference-only
  Rule: Every game is kept, and can be looked up

    Scenario: two games are independent
      Given a new Kalaha game
      And pit 1 has been played
      And a new Kalaha game
      When the client sends GET /api/game/1
      Then the answer is 200 with:
        """
        {"id":1,"holes":[6,0,7,7,7,7,1,7,6,6,6,6,6,0]}
        """

    Scenario: A refusal is a 400
      When the client sends GET /api/game/1
      Then the response code is 400
