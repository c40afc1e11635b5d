/** The gardens that teach all of them together. `readMap` explains the pictures. */
export const MIXED_LEVELS = [
  {
    // Only portals get you to the red gate in time.
    id: 'short-cut',
    map: `
      .1.#..#..#.4.
      ...R..#..R...
      ####..#B.####
      ...A..#......
      .###..#..###.
      oo@..........
      .###..#..###.
      ......#..A...
      ####.B#..####
      ...R..#..R...
      .3.#..#..#.2.`,
    solution: 'RRUUUULLULDRRRDDLDDRRRRDLLULLUURDDDDDDLLLLDRRURRRURRRRU',
  },
  {
    // Portals and one-way paths together.
    id: 'currents',
    map: `
      oo@..>.#..3..
      .##.##.#.#.#.
      ...A.#v#..B..
      .##.##.#^#.#v
      1..<...#.....
      ###v######^##
      .....#...>...
      ^#.#v#.#.#.#.
      ..B..>...A..2
      .#.#.#^#.#.#v
      4.<..#..5.<..`,
    solution: 'RRRRDDDDLLLLLLUURRRRRUULLUUUUURRDDDDLLUUULLDDRRRDDLLLLUUUURRRRDDRRRRDD',
  },
  {
    // One-way loops of different lengths: come round as the gate opens.
    id: 'clockwork',
    map: `
      oo@.>..#..>..
      .##4##.#.###.
      ^##v##vO.#.#v
      ..<.1<.#^#Y#.
      .#####.#..<..
      ^#...#v##.###
      .##O##.#2.>..
      ..<.3..#^#.#v
      #####Y##.#R#.
      .......#.#.#.
      .......O..<..`,
    solution:
      'RRRRDDDLLLLLLUUURRRRRRDDRRUURRRRDDDDLLLDDRRRDDDDLLLLUUUURRRRDDDDLLLLUUUURRRRDDDDLLLLLLULUULLLLLUUUUUUURRRD',
  },
  {
    // Everything at once.
    id: 'head-gardener',
    map: `
      ..2...#..>..5
      oooo..R.##.#.
      o.#.A.#.#B.O.
      ooo@..#4##.#.
      ....7.#..<...
      ##v#######Y##
      ....#6.......
      .##.O.#^#.#..
      .B..#.#A..#v#
      .##.#1###3R..
      ..<...>...#..`,
    solution:
      'RUULLDDDDRRRRUULLUULDLDDRRRUULLDDDDRRRRUULLDDLDDLLDDRDDLLLUUUURRRRRDDDDLLUULUURRRDRRURRRRDDLLDDR',
  },
] as const;
