import { line, testsIn, type Line, type Sheet } from '../sheet.js';
import { AMBITION } from './byow-ambition.js';

const core = testsIn('byow-core');

const validFloors = [
  core('generation/generate.test.ts > every floor is walled'),
  core('generation/generate.test.ts > the same holds at other sizes'),
];

const AUTOGRADER_3A = [
  line(
    '3A autograder: getWorldFromInput gives a world',
    1,
    core('input.test.ts > a world is 80 columns'),
    core('input.test.ts > letter case'),
  ),
  line(
    '3A autograder: one seed, one world',
    1,
    core('assignment.test.ts > the same keys give the same world > with no moves'),
    core('input.test.ts > one game leaves no trace'),
    core('generation/generate.test.ts > a seed gives the same world'),
  ),
  line(
    '3A autograder: other seeds, other worlds',
    1,
    core('input.test.ts > seeds ', 3),
    core('generation/generate.test.ts > each of a seed’s 63 bits'),
  ),
];

/** The assignment gives its review of the worlds 6 points, and does not say how they are shared. */
const VALIDITY = [
  line(
    'Valid worlds: rooms all reached, turning hallways one tile wide, no dead end, no floor on the edge, over half used',
    3,
    ...validFloors,
    core('generation/populate.test.ts > all that is on a floor'),
  ),
  line(
    'Valid worlds: walls, floor and unused space look different',
    1,
    core('assignment.test.ts > over twenty worlds > walls, ground'),
  ),
  line(
    'Valid worlds: rectangular rooms, in random places and sizes',
    1,
    core('assignment.test.ts > over twenty worlds > each has rectangular rooms'),
  ),
  line(
    'Valid worlds: a random number of rooms and of hallways',
    1,
    core('generation/generate.test.ts > rooms vary in number'),
    core('assignment.test.ts > over twenty worlds > the number of hallways'),
  ),
];

const AUTOGRADER_3B = [
  line(
    '3B autograder: the same seed and moves, the same world',
    3,
    core('assignment.test.ts > the same keys give the same world > after any moves'),
    core('input.test.ts > in a new world, each of the first ten moves'),
    core('session.test.ts > a wall stops the avatar'),
  ),
  line(
    '3B autograder: other seeds and moves, other worlds',
    3,
    core('assignment.test.ts > other keys give another world', 2),
  ),
  line(
    '3B autograder: saving and loading change nothing',
    3,
    core('input.test.ts > ["N999SDDD:Q"', 3),
    core('input.test.ts > any printable keys'),
    core('input.test.ts > so does a cut'),
    core('node/file-store.test.ts > by default the save is one .txt file'),
  ),
];

const IN_PERSON: Line[] = [
  { title: 'Demonstration of the menu, HUD, movement and saving', points: 57, by: 'person' },
  { title: 'Partnership form and reflections', points: 22, by: 'person' },
];

/** Build Your Own World's mark sheet. */
export const byow: Sheet = {
  title: 'Build Your Own World',
  core: 'byow-core',
  lines: [...AUTOGRADER_3A, ...VALIDITY, ...AUTOGRADER_3B, ...AMBITION, ...IN_PERSON],
};
