Feature: Playlist

  Rule: Playing time

    Scenario: no songs
      Then the playing time of [] is 0

    Scenario: the songs add up, by recursion
      Then the playing time of [Song("Intro", 40), Song("Rain", 185)] is 225
      And playing_time uses recursion
      And playing_time does not use loops

  Rule: Leaving songs out

    Scenario: a song that is exactly as long as the limit stays
      Then without songs over 60 seconds, [Song("Rain", 61), Song("Home", 60)] is [Song("Home", 60)]

  Rule: The shortest song

    Scenario: only one song
      Then a shortest of [Song("Rain", 185)] is found

    Scenario: two songs are equally short
      Then a shortest of [Song("Rain", 185), Song("Intro", 40), Song("Outro", 40)] is found

    Scenario: it is found by hand
      Then a shortest of [Song("Intro", 40), Song("Rain", 185)] is found
      And shortest does not use "min"
      And shortest does not use "sort"
      And shortest does not use "sorted"
