import type { CreatureKind } from './creatures.js';
import type { SeedKind } from './seeds.js';

/**
 * A set piece, drawn with the glyphs of terrain and things. Its one door is in the first column, so it
 * is a dead end. `@` is where the hero starts, `c` a dozing creature, and `G` a guardian.
 */
export interface PlaceDrawing {
  /** At most 14 by 9. */
  readonly rows: readonly string[];
  /** What each `c` is. Unless given, it is one of the floor's hardest kinds. */
  readonly resident?: CreatureKind;
  /** What each seed is. Unless given, each is drawn at random. */
  readonly seed?: SeedKind;
}

/** Each start shows one seed at work on one kind of ground, on sleepers who bar the way out. */
const NURSERIES: readonly PlaceDrawing[] = [
  {
    resident: 'rat',
    seed: 'flame',
    rows: [
      '  ."""""~~... ',
      ' .."c"""~~.¤..',
      '+..""c""~~)..@',
      ' .."c"""~~....',
      '  ."""""~~... ',
    ],
  },
  {
    resident: 'rat',
    seed: 'spark',
    rows: [
      '  .~~~~...;;; ',
      ' .~~c~~~...¤;;',
      '+.~~~c~~..)..@',
      ' .~c~~~~....;;',
      '  .~~~~...;;; ',
    ],
  },
  {
    resident: 'rat',
    seed: 'gust',
    rows: [
      '  .......=====',
      ' ..::c...==¤==',
      '+..::c...=)==@',
      ' ..::c...=====',
      '  .......=====',
    ],
  },
];

const GUARDIAN_HALL = [
  '   ."""".~~.  ',
  '  .¤""""~~~o. ',
  ' ...#""..#~...',
  ' .....×.......',
  '+.........G..*',
  ' .....°.......',
  ' .~~#....#;;..',
  '  ~~~..==;;¤. ',
  '   ~~.====;;  ',
];

const DEFINITIONS = {
  nursery: NURSERIES,
  vault: [
    {
      rows: [' ===×==$ ', ' =c====)=', '|==×=¤==(', ' =====c)=', ' ===×==$ '],
    },
  ],
  floodedHall: [
    {
      resident: 'eel',
      rows: [
        '  ~~~~~~~~~  ',
        ' .~~#~c~#~~$ ',
        ' .~~~~~~~~~.)',
        '+.~~~..~~~~¤(',
        ' .~~~~~~~~~.)',
        ' .~~#~~c#~~$ ',
        '  ~~~~~~~~~  ',
      ],
    },
  ],
  sporeGarden: [
    {
      resident: 'puffball',
      rows: ['  ";;"°""c"  ', ' .";°"";;"")$', '+.""""°;;°"¤)', ' ."°;;"""""%)', '  "";;°""c"  '],
    },
  ],
  den: [
    {
      rows: [
        '  ..;;;===  ',
        ' ..;;;=c==$ ',
        ' ..#;;====)%',
        '+...;;==c==(',
        ' ..#;;====)$',
        ' ..;;;=c==$ ',
        '  ..;;;===  ',
      ],
    },
  ],
  chasm: [
    {
      resident: 'slinger',
      rows: [' ..::::::.c.$', ' ..::....:..)', '+....×::...¤!', ' ..::::::...)', ' ..::::::.c.$'],
    },
  ],
  lair: [{ rows: GUARDIAN_HALL.map((row) => row.replace('..*', '$%¶')) }],
  sanctum: [{ rows: GUARDIAN_HALL }],
} as const satisfies Record<string, readonly PlaceDrawing[]>;

/** A stable code for a kind of set piece. */
export type PlaceKind = keyof typeof DEFINITIONS;

/** The drawings of every kind of set piece. */
export const PLACES: Readonly<Record<PlaceKind, readonly PlaceDrawing[]>> = DEFINITIONS;

/** The set pieces that any floor may have. Like the lair, they may be declined. */
export const SIDE_PLACES: readonly PlaceKind[] = [
  'vault',
  'floodedHall',
  'sporeGarden',
  'den',
  'chasm',
];
