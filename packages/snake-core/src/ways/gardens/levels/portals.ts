/** The gardens that teach portals. `readMap` explains the pictures. */
export const PORTAL_LEVELS = [
  {
    // Go in at one portal and out of its twin.
    id: 'portal',
    map: `
      .....#.....
      .....#..2..
      .....#.....
      oo@.A#A..1.
      .....#.....
      .3...#.....
      .....#.....`,
    solution: 'RRRRUULDDLLDDLL',
  },
  {
    // The side you go in by decides the side you come out.
    id: 'four-doors',
    map: `
      oo@..##..2..#
      .....##.....#
      .....#.#...#.
      .....#..#.#..
      ..A..#3..A..1
      .....#..#.#..
      .....#.#...#.
      .....##..4..#
      .....##.....#`,
    solution: 'DDDLDRRDRULLLDRUURUULDDDDRULLULDDRURRULDDD',
  },
  {
    // Three pairs of portals join the islands.
    id: 'islands',
    map: `
      ......#......
      oo@.A.#.A..B.
      ......#..5...
      ..C3..#1.....
      ......#......
      #############
      ......#.4....
      .C..#.#.#..B.
      ......#2.....
      ......#......`,
    solution: 'RRDDLLURRRRULLLLDDRRRRRULLLDDRUURRRDLLLLUURRRRDLL',
  },
  {
    // Your tail may still be lying at the far side of a portal.
    id: 'own-tail',
    map: `
      4......#.....
      ooooo..#.....
      o...#..#..#..
      o1.A...#3A..5
      o....2.#.....
      oooo@..#.....`,
    solution: 'UULURDLULDDRRRRUULLDRUUULLLDDDRRRRR',
  },
] as const;
