import type { Direction } from '@sprout-arcade/byow-core';
import type { Run } from '@sprout-arcade/byow-core/expedition';
import { findIntent } from '../../../keys.js';
import { PAUSE_TURNS, WAYS } from '../../control/keys.js';
import type { Choices } from '../storage/choices.js';
import { CHAPTERS, type Chapter } from '../storage/field-guide.js';
import { HERO_KINDS } from '../storage/run-record.js';
import { EXPEDITION_KEYS as KEYS } from './keys.js';
import { screenOf, type ExpeditionState, type Overlay } from './state.js';

/** The commands that need no argument. */
export type Verb =
  | 'play'
  | 'daily'
  | 'start'
  | 'retry'
  | 'watch'
  | 'carryOn'
  | 'skip'
  | 'back'
  | 'leave'
  | 'abandon'
  | 'delete'
  | 'nextPage'
  | 'pick'
  | 'look'
  | 'go';

/** Something that a key does outside the rules. */
export type Command =
  | Verb
  | { readonly open: Overlay }
  | { readonly choose: Partial<Choices> }
  | { readonly chapter: Chapter }
  | { readonly view: string }
  | { readonly moveCursor: Direction };

/** A command, or that the key is for the rules or the seed's box, or that it means nothing here. */
type KeyAction = Command | 'rules' | 'digits' | 'ignore';

type Row = readonly [{ readonly keys: readonly string[] }, KeyAction];

const BACK: Row = [KEYS.back, 'back'];

function numberedRows(commands: readonly Command[]): Row[] {
  return commands.map((command, index) => [{ keys: [String(index + 1)] }, command]);
}

function heroRows({ choices, guide }: ExpeditionState): Row[] {
  return [
    ...numberedRows(HERO_KINDS.map((hero) => ({ choose: { hero } }))),
    [KEYS.start, 'start'],
    [KEYS.level, { choose: { level: (choices.level % guide.level) + 1 } }],
    [KEYS.stakes, { choose: { isRelaxed: !choices.isRelaxed } }],
    [KEYS.world, { open: 'seed' }],
    [KEYS.history, { open: 'history' }],
    [KEYS.guide, { open: 'guide' }],
  ];
}

function pauseRows(): Row[] {
  return [
    ...[...PAUSE_TURNS, 'sight' as const].map((name): Row => [KEYS[name], 'rules']),
    [KEYS.guide, { open: 'guide' }],
    [KEYS.share, { open: 'share' }],
    [KEYS.newRun, { open: 'heroes' }],
    [KEYS.abandon, { open: 'abandon' }],
    [KEYS.leave, 'leave'],
  ];
}

/** Whether the summary offers to take back the move that ended a run. */
export function canUndoEnding({ viewed }: ExpeditionState, { setup, state }: Run): boolean {
  return !viewed && setup.isRelaxed && state.ending?.kind !== 'won';
}

function summaryRows(state: ExpeditionState, run: Run): Row[] {
  return [
    [KEYS.newRun, { open: 'heroes' }],
    [KEYS.retry, 'retry'],
    [KEYS.watch, 'watch'],
    [KEYS.share, { open: 'share' }],
    [KEYS.carryOn, run.state.ending ? 'ignore' : 'carryOn'],
    [KEYS.undo, canUndoEnding(state, run) ? 'rules' : 'ignore'],
    [KEYS.forget, state.viewed?.name ? { open: 'delete' } : 'ignore'],
    [KEYS.leave, 'leave'],
    // An Escape that was meant to skip a replay must not close a shared run, which is stored nowhere.
    [KEYS.back, state.viewed?.name === null ? 'ignore' : 'leave'],
  ];
}

const MAP_ROWS: readonly Row[] = [
  [KEYS.look, 'look'],
  [KEYS.pack, { open: 'pack' }],
];

/** The keys that the current screen handles itself, and the action for every other key. */
function rowsFor(state: ExpeditionState): readonly [readonly Row[], KeyAction] {
  const { run, historyPage } = state;
  const menu = (...rows: Row[]): [Row[], KeyAction] => [[...rows, BACK], 'ignore'];
  switch (screenOf(state)) {
    case 'away':
      return [
        [
          [KEYS.play, 'play'],
          [KEYS.daily, 'daily'],
          [KEYS.heroes, { open: 'heroes' }],
        ],
        'ignore',
      ];
    case 'heroes':
      return menu(...heroRows(state));
    case 'seed':
      return [[[KEYS.start, 'start'], [KEYS.pick, 'pick'], BACK], 'digits'];
    case 'pause':
      return menu(...pauseRows());
    case 'pack':
      return menu([KEYS.pack, 'back']);
    case 'guide':
      return menu(...numberedRows(CHAPTERS.map((chapter) => ({ chapter }))));
    case 'history':
      return menu(...numberedRows(historyPage.runs.map(({ name }) => ({ view: name }))), [
        KEYS.nextPage,
        'nextPage',
      ]);
    case 'abandon':
      return menu([KEYS.confirm, 'abandon']);
    case 'delete':
      return menu([KEYS.confirm, 'delete']);
    case 'replay':
      return [[[KEYS.skip, 'skip']], 'ignore'];
    case 'summary':
      return [run ? summaryRows(state, run) : [], 'ignore'];
    case 'look': {
      const moves = WAYS.map((way): Row => [KEYS[way], { moveCursor: way }]);
      return [[...moves, [KEYS.go, 'go'], [KEYS.back, 'look'], ...MAP_ROWS], 'rules'];
    }
    case 'aim': {
      // A slot's own key puts its seed away again.
      const slot: Row = [{ keys: [String((run?.aim?.slot ?? 0) + 1)] }, 'back'];
      return [[slot, ...MAP_ROWS], 'rules'];
    }
    case 'map':
      return [[...MAP_ROWS, [KEYS.menu, { open: 'pause' }]], 'rules'];
    default:
      return menu();
  }
}

/** What a key means now. */
export function commandFor(state: ExpeditionState, key: string): KeyAction {
  const [rows, otherwise] = rowsFor(state);
  const table = rows.map(([{ keys }, intent]) => ({ keys, intent, label: '' }));
  return findIntent(table, key) ?? otherwise;
}
