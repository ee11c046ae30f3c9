program: pantry
when:
  I add {amount} {food}: program.type("add", amount, food)
  I use {amount} {food}: program.type("use", amount, food)
  I list the pantry: program.type("list")
  I quit: program.type("quit")
hunt:
  amount: 1..5
  food: [eggs, beans, apples]
