import { line, testsIn, type Line } from '../sheet.js';

const art = testsIn('byow-art');
const core = testsIn('byow-core');
const play = testsIn('play');
const renderer = testsIn('tile-renderer');

const PRIMARY = 21;
const SECONDARY = 7;

/** The twenty features. The assignment stops counting at 28 points; here each keeps its own. */
export const AMBITION: readonly Line[] = [
  line(
    'Ambition 1: line of sight',
    PRIMARY,
    core('map/sight.test.ts', 4),
    core('scene.test.ts > only what is in sight'),
  ),
  line(
    'Ambition 2: lights',
    PRIMARY,
    core('scene.test.ts > a lamp', 2),
    core('scene.test.ts > the lamp key'),
    renderer('views/view.test.ts > from above > no light seeps'),
  ),
  line(
    'Ambition 3: chasing enemies, and their paths',
    PRIMARY,
    core('rules/behaviour.test.ts > a rat smells'),
    core('rules/behaviour.test.ts > the path that is shown'),
    play('byow/drawing/frame.test.ts > threatened ground'),
  ),
  line(
    'Ambition 4: encounters',
    PRIMARY,
    core('rules/encounters.test.ts', 6),
    play('byow/drawing/words.test.ts > a shrine shows'),
  ),
  line(
    'Ambition 5: other views',
    PRIMARY,
    renderer('views/view.test.ts > in the isometric view', 4),
    renderer('views/view.test.ts > an isometric wall'),
    renderer('views/view.test.ts > in first person', 3),
  ),
  line(
    'Ambition 6: combat',
    PRIMARY,
    core('rules/hero.test.ts > walking into a creature'),
    core('rules/hero.test.ts > at no health'),
    core('rules/hero.test.ts > berries heal'),
    core('rules/behaviour.test.ts > a moth wanders'),
  ),
  line(
    'Ambition 7: replay',
    SECONDARY,
    core('history.test.ts > a replay starts'),
    play('byow/control/controller.test.ts > a replay', 2),
  ),
  line(
    'Ambition 8: save slots',
    SECONDARY,
    play('byow/control/controller.test.ts > each slot keeps'),
  ),
  line(
    'Ambition 9: a new world without restarting',
    SECONDARY,
    play('byow/control/controller.test.ts > a new world can be started'),
    play('byow/drawing/words.test.ts > death offers'),
  ),
  line(
    'Ambition 10: the player’s own picture',
    SECONDARY,
    art('portrait.test.ts > a photograph'),
    art('pictures.test.ts > a portrait'),
  ),
  line(
    'Ambition 11: themes',
    SECONDARY,
    play('byow/control/looks.test.ts > T goes round'),
    play('byow/control/looks.test.ts > the theme and minimap'),
  ),
  line('Ambition 12: languages', SECONDARY, play('byow/drawing/languages.test.ts', 3)),
  line(
    'Ambition 13: the mouse on every menu item',
    SECONDARY,
    play('byow/control/controller.test.ts > after "", each listed key'),
    play('byow/control/controller.test.ts > after [', 4),
  ),
  line(
    'Ambition 14: image tiles',
    SECONDARY,
    art('pictures.test.ts > in the cellar look > every kind of tile'),
    renderer('tile.test.ts > an image', 2),
  ),
  {
    title: 'Ambition 15: music and sound',
    points: SECONDARY,
    by: 'person',
    note: 'It takes a listener, in the browser.',
  },
  line(
    'Ambition 16: minimap',
    SECONDARY,
    renderer('views/view.test.ts > a minimap'),
    renderer('ansi/minimap.test.ts'),
  ),
  line(
    'Ambition 17: rotation',
    SECONDARY,
    core('rules/hero.test.ts > the keys follow the view'),
    renderer('rotation.test.ts', 3),
  ),
  line(
    'Ambition 18: click to walk',
    SECONDARY,
    core('walk.test.ts', 4),
    core('map/search.test.ts > a path is unbroken'),
  ),
  line(
    'Ambition 19: two players',
    SECONDARY,
    core('rules/hero.test.ts > a second player'),
    core('rules/behaviour.test.ts > a creature moves only'),
  ),
  line(
    'Ambition 20: undo, even past a save',
    SECONDARY,
    core('history.test.ts > an undo is added'),
    core('history.test.ts > any keys with undos'),
    ...[1, 33, 300, 600].map((undos) => core(`history.test.ts > ${undos} undos after loading`)),
  ),
];
