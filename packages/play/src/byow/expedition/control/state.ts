import type { Direction, Position, SessionEvent } from '@sprout-arcade/byow-core';
import type { Run, RunEvent } from '@sprout-arcade/byow-core/expedition';
import type { Showing } from '../../control/display.js';
import type { RunPage } from '../../control/run-pages.js';
import type { Choices } from '../storage/choices.js';
import type { Chapter, FieldGuide } from '../storage/field-guide.js';
import type { KeptRun } from '../storage/history.js';
import type { Records } from './records.js';

/** Something that happened because of a key or a click: in the rules, or in the menus around them. */
export type ExpeditionEvent =
  | RunEvent
  | Extract<SessionEvent, { type: 'seed-refused' }>
  | { readonly type: 'kept'; readonly seed: string }
  | { readonly type: 'too-far-to-plant' }
  | { readonly type: 'turned'; readonly heading: Direction }
  | { readonly type: 'started' | 'loaded' | 'replaying' | 'replayed' | 'caughtUp' | 'unsaved' };

/** A menu that lies over the run. `damaged` and `newer` say why a run could not be opened. */
export type Overlay =
  | 'heroes'
  | 'seed'
  | 'pause'
  | 'pack'
  | 'guide'
  | 'history'
  | 'share'
  | 'abandon'
  | 'delete'
  | 'damaged'
  | 'newer';

/** All that a front end shows of Expedition. */
export interface ExpeditionState extends Showing<Run['state'], ExpeditionEvent>, Records {
  readonly run: Run | null;
  /** Set while the run is only being looked at: one that was shared, or one with a name in the history. */
  readonly viewed: { readonly name: string | null } | null;
  /** The menus that are open, the topmost last. Escape closes one. */
  readonly overlays: readonly Overlay[];
  readonly choices: Choices;
  /** The seed that was typed for the next run, or '' for a random one. */
  readonly digits: string;
  readonly guide: FieldGuide;
  readonly chapter: Chapter;
  readonly historyPage: RunPage<KeptRun>;
  /** Where keys last put the aim, for a camera to follow. Following a pointer would move the map under it. */
  readonly aimFocus: Position | null;
  readonly afterColon: boolean;
  /** Whether the player has saved and left. */
  readonly isClosed: boolean;
}

/** Which of Expedition's screens is on show. While it is `away`, Classic's main menu or game is. */
export type Screen = Overlay | 'away' | 'replay' | 'summary' | 'look' | 'aim' | 'map';

/** The screen that a state is at. */
export function screenOf({ run, viewed, overlays, playback, cursor }: ExpeditionState): Screen {
  const overlay = overlays.at(-1);
  if (overlay) return overlay;
  if (!run) return 'away';
  if (playback) return playback.kind === 'replay' ? 'replay' : 'map';
  if (viewed || run.state.ending) return 'summary';
  if (cursor) return 'look';
  return run.aim ? 'aim' : 'map';
}
