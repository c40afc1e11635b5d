/** The gardens that teach gates. `readMap` explains the pictures. */
export const GATE_LEVELS = [
  {
    // A red gate is open only while the apple is red: hurry.
    id: 'red-gate',
    map: `
      ......#.1....
      ......#.###..
      oo@...R...#..
      ......#.#....
      ..4...#.###R#
      R#######.....
      .#...#.#.###.
      .#.#.#.R..2..
      ...#..3#.....`,
    solution: 'RRRRRUURRRRDDDDDRDDLLLLLLDLLUULLDDLLUUUURR',
  },
  {
    // An orange gate opens when the apple turns orange: circle and wait.
    id: 'orange-gate',
    map: `
      ......#......
      ......#......
      oo@...O...1..
      ......#......
      ......###O###
      ......#......
      ......#.2....`,
    solution: 'DDDDRRRUUUUULDRRRRRRDRRUUULDDDRULDLLDDDL',
  },
  {
    // A yellow gate opens last: wait in a small yard with a long tail.
    id: 'yellow-gate',
    map: `
      ooooo#.....
      o....#.2...
      o.#..Y...1.
      o....#.....
      oo@..#...3.`,
    solution: 'RRUUUULDDDLDRRUUUULDDDLLDRRRUURRUURRRDDLULDDDRR',
  },
  {
    // Each new apple is red, which resets the gates.
    id: 'fresh-apple',
    map: `
      ....#....#...
      o@..O.1..R...
      ....#....#.2.
      ....#....#...
      ###########.#
      ...R...#.....
      .3.#.#.#.###.
      ...#.#.......`,
    solution: 'DDRRUUULDDDRULURRRRRRRRDRDDDLLLDDLLUULLLLDL',
  },
  {
    // Sometimes waiting is quicker, and sometimes the long way.
    id: 'wait-or-walk',
    map: `
      .............
      .###########.
      .....#.......
      oo@..O.1.....
      .....#.......
      ####.#######.
      ...#.#.....#.
      .3.O.Y..2..#.
      ...#.#.....#.
      .#####.#####.
      .............`,
    solution: 'DRRUULDDRUULDDRURRRDRRRRRDDDDDDLLLLLLUURRULLDDDLLLLLLUURU',
  },
  {
    // Red, orange and yellow, one after another.
    id: 'three-gates',
    map: `
      oo..#...#...
      o...#...#...
      o@..R...O...
      ....#...#...
      ##########Y#
      ....#...#...
      .2..O.#.R.1.
      ....#...#...`,
    solution: 'DRRURRDRRUUULDDDRURRDRRUUULDDDDDDDRUULDDLULLDLLULLLL',
  },
] as const;
