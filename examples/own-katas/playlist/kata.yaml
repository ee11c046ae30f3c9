# yaml-language-server: $schema=../../../docs/kata.schema.json
objects:
  Song: [title, seconds]
then:
  'the playing time of {songs} is {expected}': playing_time(songs)
  'without songs over {seconds} seconds, {songs} is {expected}': without_long(songs, seconds)
  # Two songs may be equally short, and then either is right.
  a shortest of {songs} is found:
    - found = shortest(songs)
    - checks.is_shortest(found, songs)
hunt:
  songs: { list: { Song: [[Intro, Rain, Home, Outro], 1..6] }, length: 0..6 }
  seconds: 0..7
