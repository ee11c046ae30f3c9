given:
  a new game: game = Game()
when:
  I knock down {pins} pin(s): game.roll(pins)
  I roll {rolls} in turn: game.roll_all(rolls)
then:
  the score is {expected}: game.score()
  whether the game is over is {expected}: game.is_over()
errors: [TooManyPins, GameOver]
hunt:
  pins: 0..10
  rolls: { list: [0, 1, 5, 10], length: 1..4 }
mistakes:
  gives a spare no bonus:
    hint: What does a spare add to its frame?
    replace: ['sum(first_two) == PINS', 'False']
  gives a strike only one roll as a bonus:
    hint: How many rolls does a strike add to its frame?
    replace: ['return 1 + 2', 'return 1 + 1']
  lets a frame knock down more than ten pins:
    hint: How many pins stand for a frame's second roll?
    replace: ['pins > self._standing', 'pins > PINS']
  ends the game before the tenth frame's bonus rolls:
    hint: What follows a strike or a spare in the tenth frame?
    replace: ['last + self._counted(last)', 'last']
  plays on after the end:
    hint: What happens to a roll once the game is over?
    replace: ['raise GameOver', 'pass']
