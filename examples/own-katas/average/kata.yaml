program: average
given:
  the marks {marks}:
    - program.type(marks.length)
    - program.type(marks)
hunt:
  marks: { list: 0..10, length: 0..8 }
