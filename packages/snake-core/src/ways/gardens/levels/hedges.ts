/** The gardens that teach hedges, and the snake itself. `readMap` explains the pictures. */
export const HEDGE_LEVELS = [
  {
    // Eat the apples in turn, by the shortest way.
    id: 'first-steps',
    map: `
      .........
      ..3...2..
      .........
      oo@...1..
      .........
      ..4...5..
      .........`,
    solution: 'RRRRUULLLLDDDDRRRR',
  },
  {
    // Hedges are in the way: go round.
    id: 'hedges',
    map: `
      ...........
      .....#..2..
      .....#.....
      oo@..#..1..
      .....#.....
      .3...#####.
      .......4...`,
    solution: 'RRUUURRDDDRRUUULLLLDDDDDLLLDRRRRRR',
  },
  {
    // Of two ways round, the one that looks longer can be shorter.
    id: 'two-ways',
    map: `
      2............
      ...#########.
      ...#...#...#.
      ...#.#.#.#3#.
      oo@..#...#..1
      ...#########.
      .............`,
    solution: 'DDRRRRRRRRRRUUUUUULLLLLLLLLLDLLURRRRRRRRRRRRDDDDLLU',
  },
  {
    // You cannot turn back, so reach each apple facing the next.
    id: 'look-ahead',
    map: `
      ......1....
      .####.####.
      .#...2..3#.
      .#.#####.#.
      oo@........
      .#.#####.#.
      .#.....4.#.
      .####.####.
      ...........`,
    solution: 'RRRRRRRRUUUULLLLLDDRRRDDDDL',
  },
  {
    // Your own tail is a hedge that moves.
    id: 'long-tail',
    map: `
      .........
      .ooooooo.
      .o5..4...
      .o.#.#.#3
      .o.2.....
      .oooo@...
      .....1...`,
    solution: 'RDLLLLLLUURRRRRRRRUULLLLLL',
  },
  {
    // Let your tail clear the doorway before you leave.
    id: 'turning-room',
    map: `
      ......#....
      .ooooo#..1.
      .o.........
      .oo@..#####
      ...........
      ##.####....
      ....###..3.
      .2..#######
      ....#######`,
    solution: 'RRURRRRRULLULDDLLDLLDLDDRDDLULDLUURRUURRRRRDDRR',
  },
] as const;
