/** Every garden's picture and solution. */
export const LEVELS = [
  {
    id: 'first-steps',
    map: `
      .........
      .3....2..
      .........
      .oo@..1..
      .........
      .4.......
      .........`,
    solution: 'RRRUULLLLLDDDD',
  },
  {
    id: 'red-gate',
    map: `
      ....#....
      ....#....
      oo@.R..1.
      ....#....
      ....#....`,
    solution: 'RRRRR',
  },
  {
    id: 'portal',
    map: `
      ....#....
      ....#....
      o@.A#A.>1
      ....#....
      ....#....`,
    solution: 'RRRR',
  },
] as const;
