import {
  createRun,
  explore,
  giveCharm,
  perform,
  previewOf,
  viewOf,
  walkTo,
  type CharmKind,
  type HeroKind,
  type Progress,
  type Refusal,
  type Run,
} from '@sprout-arcade/byow-core/expedition';
import { createBot, type Command } from './bot.js';

/** One run for the bot to play. */
export interface Trial {
  readonly seed: number;
  readonly hero: HeroKind;
  readonly level?: number;
  /** A charm that the hero starts with. */
  readonly charm?: CharmKind;
  /** True unless given. */
  readonly usesSeedsAndGround?: boolean;
}

/** Several times as many commands as a run takes. A run that is still going then counts as lost. */
const MOST_COMMANDS = 6000;

function obey(run: Run, command: Command): Progress {
  if (command === 'explore') return explore(run);
  return 'type' in command ? perform(run, command) : walkTo(run, command);
}

/** Lets the bot play a scored run. It is handed the view and the previews, and never the run. */
export function playTrial({ seed, hero, level, charm, usesSeedsAndGround = true }: Trial): Run {
  const bot = createBot(usesSeedsAndGround);
  let run = createRun({ seed: String(seed), hero, level });
  if (charm) run = giveCharm(run, charm);
  let refusal: Refusal | null = null;
  for (let count = 0; count < MOST_COMMANDS && !run.state.ending; count++) {
    const before = run;
    const progress = obey(
      run,
      bot(viewOf(run), (cast) => previewOf(before, cast), refusal),
    );
    const event = progress.beats[0]?.events[0];
    refusal = event?.type === 'refused' ? event.reason : null;
    run = progress.run;
  }
  return run;
}
