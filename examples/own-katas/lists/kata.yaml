then:
  the top {k} of {numbers} are {expected}: topK(numbers, k)
  without repeats, {numbers} is {expected}: withoutRepeats(numbers)
  '{number} belongs in {ascending} at {expected}': placeOf(number, ascending)
hunt:
  k: 0..5
  number: -9..9
  numbers: { list: -9..9, length: 0..8 }
  ascending: { list: -9..9, length: 0..8, sorted: true }
