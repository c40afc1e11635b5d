import {
  playWordleProgram,
  writeWordFiles,
  type WordleGame,
  type WordleRules,
} from '@sprout-arcade/grader/tournament';
import { foldLetters, type WordLists } from '@sprout-arcade/wordle-core';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { InputError } from '../../failure.js';
import type { Entry } from '../../tournament/flags.js';
import { programOf, watchForNonStarters } from '../../tournament/programs.js';
import { note } from '../../user-file.js';
import type { SimulateFlags } from './options.js';
import type { HelperGames } from './helper-games.js';
import { planSolver } from './solver-games.js';

/** An entrant, ready to play any share of the answers. */
export interface Strategist {
  readonly name: string;
  /** Only the solver has it. */
  readonly isOptimal?: boolean;
  readonly play: (
    answers: readonly string[],
    playHelper: (games: HelperGames) => Promise<WordleGame[]>,
    /** Only a program, which may be slow, reports each game. */
    onGame: () => void,
  ) => Promise<WordleGame[]>;
}

const AGENTS = ['solver', 'helper'];

/** The entries, checked. Refusing a bad one needs no list to be read. */
export function readEntries({ entries = [] }: SimulateFlags): Entry[] {
  if (entries.length === 0) {
    throw new InputError('name who plays: --agent helper, --agent solver or --run COMMAND.');
  }
  return entries.map((entry) => {
    if (entry.flag === 'run') return entry;
    const name = entry.name.toLowerCase();
    if (AGENTS.includes(name)) return { ...entry, name };
    throw new InputError(
      `there is no agent "${entry.name}". Choose helper or solver, or give the command that ` +
        'starts your own strategy, as in --run "python3 strategy.py".',
    );
  });
}

/** Writes the lists where a program can read them, until this process ends. */
function listsEnvironment(lists: WordLists): Record<string, string> {
  const files = writeWordFiles(lists);
  process.on('exit', files.remove);
  return files.env;
}

/** Makes the entrants ready. A lone program is followed by the solver and the helper. */
export async function prepareStrategists(
  entries: readonly Entry[],
  rules: WordleRules,
  flags: SimulateFlags,
): Promise<Strategist[]> {
  const { lists, hard } = rules;
  const { language = 'en', proofLimit, alone } = flags;
  const { length } = foldLetters(lists.answers[0] ?? '', lists.rules);
  const hasProgram = entries.some(({ flag }) => flag === 'run');
  const env = hasProgram ? listsEnvironment(lists) : {};
  const onNonStarter = watchForNonStarters(flags);

  const unfit = WORD_LENGTHS.includes(length)
    ? undefined
    : `the solver and the helper take words of 4 to 8 letters, not ${length}.`;
  if (unfit && entries.some(({ flag }) => flag === 'agent')) throw new InputError(unfit);
  const wantsRivals = hasProgram && entries.length === 1 && !alone;
  if (unfit && wantsRivals) note(`It plays unranked, since ${unfit}`);
  const rivals = wantsRivals && !unfit ? AGENTS : [];

  async function prepare({ flag, name }: Entry): Promise<Strategist> {
    if (flag === 'run') {
      const program = { ...programOf(name, flags), env };
      const play: Strategist['play'] = async (answers, _playHelper, onGame) => {
        const games = await playWordleProgram(program, rules, answers, onGame);
        const [first] = games;
        if (first?.ending === 'not-started') onNonStarter(`${name} ${first.reason ?? ''}`);
        return games;
      };
      return { name, play };
    }
    if (name === 'helper') {
      return {
        name,
        play: (answers, playHelper) => playHelper({ answers, rules: lists.rules, language, hard }),
      };
    }
    const { play, isOptimal, isFinished } = await planSolver(rules, proofLimit);
    if (!isFinished) {
      note(
        `The solver plays the best that it found in ${proofLimit} s. Raise --proof-limit to prove it.`,
      );
    }
    return { name, play, isOptimal };
  }

  const strategists: Strategist[] = [];
  for (const entry of [...entries, ...rivals.map((name) => ({ flag: 'agent', name }) as const)]) {
    strategists.push(await prepare(entry));
  }
  return strategists;
}
