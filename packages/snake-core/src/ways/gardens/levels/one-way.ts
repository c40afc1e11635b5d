/** The gardens that teach one-way paths. `readMap` explains the pictures. */
export const ONE_WAY_LEVELS = [
  {
    // Step on an arrow only the way it points.
    id: 'one-way',
    map: `
      .....#.....
      .2...<.....
      .....#.....
      oo@..>...1.
      .....#.....
      .4...<...3.
      .....#.....`,
    solution: 'RRRRRRRUULLLLLLLLDDRRRRRDRRRDLLLLLLLL',
  },
  {
    // Everything goes round one way: pick your exit.
    id: 'roundabout',
    map: `
      ####.....####
      ####..3..####
      ######.######
      ...#.<.<.#...
      ...#v###^#.1.
      oo@..###.....
      ...#v###^#...
      ...#.>.>.#...
      ######.######
      ####..2..####
      ####.....####`,
    solution: 'RRDDRRRRUURRRULDLLUULLLLDDDDRRDDLDRRULUURRUUUULLUU',
  },
  {
    // The way in is not the way out.
    id: 'back-door',
    map: `
      .............
      .####v######.
      .#....#....#.
      .#.1..#..2.<.
      .#....#....#.
      .<....#....#.
      .#########v#.
      oo@..........
      .###^#####v#.
      .#..3......#.`,
    solution: 'RRRRRRRRRRUUUUUUULLLLLLLDDDLLDDLLLDDRRRRRRRRRRRRUUUULLLDDRDDDDLLLLLL',
  },
  {
    // Plan a route through one-way streets.
    id: 'streets',
    map: `
      ..>5.>..>..>.
      .##.##.##.##.
      v##^##v##^##v
      ..<..<..<..<.
      .##.##1##.##.
      v##^##v##^##v
      oo@.3>..>..>2
      .##.##.##.##.
      ^##^##v##^##v
      ..<..<.4<..<.`,
    solution: 'RRRRRRRUUULLLDDDRRRRRRDDDLLLLLLLLLUUURRRRRRRRRDDDLLLLLLLLLUUUUUUUUU',
  },
] as const;
