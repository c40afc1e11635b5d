import { createTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { USUAL_LENGTH } from '@sprout-arcade/play/wordle';
import { adviseOutside, describeHelp, readWord } from '@sprout-arcade/play/wordle/coach';
import { isWin, type ScoredGuess } from '@sprout-arcade/wordle-core';
import { loadLexicon } from '@sprout-arcade/wordle-core/advice';
import { ExitStatus, InputError } from '../../failure.js';
import { print } from '../../output.js';
import { note } from '../../user-file.js';
import { clashReason, parseClues } from '../clues.js';
import type { CoachFlags } from './flags.js';

function readHistory(clues: readonly string[], flags: CoachFlags): ScoredGuess[] {
  const { language = 'en' } = flags;
  let { length } = flags;
  return parseClues(clues).map(({ guess: typed, results }, index) => {
    const clue = `"${clues[index] ?? ''}"`;
    const guess = readWord(typed, language);
    if (!guess) throw new InputError(`${clue} needs a word of 4 to 8 letters, from A to Z.`);
    if (guess.length !== results.length) {
      throw new InputError(`${clue} has ${guess.length} letters but ${results.length} colours.`);
    }
    if (guess.length !== (length ??= guess.length)) {
      throw new InputError(`${clue} has ${guess.length} letters, but the words have ${length}.`);
    }
    return { guess, results };
  });
}

/** Prints the helper's advice on some clues. */
export async function runAdvise(clues: readonly string[], flags: CoachFlags): Promise<void> {
  const { language = 'en', hard = false, anyWord } = flags;
  const history = readHistory(clues, flags);
  const length = history[0]?.results.length ?? flags.length ?? USUAL_LENGTH;
  const lexicon = await loadLexicon(language, length);
  const help = adviseOutside({
    task: 'outside',
    language,
    length,
    lexicon,
    history,
    hard,
    anyWord,
  });

  if ('clash' in help) {
    process.exitCode = ExitStatus.NEGATIVE_ANSWER;
    note(clashReason(help.clash, clues) ?? 'the clues agree, but no word that we know fits them.');
    const clash = help.clash.map((index) => clues[index]);
    const nothing = { guess: null, likely: [], others: [], possible: 0, clash };
    if (flags.json) await print(`${JSON.stringify(nothing)}\n`);
  } else if (flags.json) {
    const { guess, likely, others, forecast } = help;
    const { expected, chance } = forecast ?? {};
    const possible = likely.length + others.length;
    const won = history.some(isWin);
    await print(`${JSON.stringify({ guess, possible, won, expected, chance, likely, others })}\n`);
  } else {
    const { points, notes } = describeHelp(
      { help, rows: history },
      createTranslator(wordleMessages),
    );
    await print(`${[...points, ...notes].join('\n')}\n`);
  }
}
