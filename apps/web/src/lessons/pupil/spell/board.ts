import type { EndedTurn, SpellTask, TileRow } from '@sprout-arcade/lessons';
import type { Board, Row } from '@sprout-arcade/play/wordle';
import { GuessResult, spellWord } from '@sprout-arcade/wordle-core';

function scoredRow({ letters, results }: TileRow, state: Row['state']): Row {
  return { state, tiles: letters.map((letter, place) => ({ letter, result: results[place] })) };
}

/** A turn as one of Sproutle's boards. Its last row is being typed, or else is the word itself. */
export function boardOf(task: SpellTask, draft: string, ended?: EndedTurn): Board {
  const rows = (ended ?? task).rows.map((row) => scoredRow(row, 'guessed'));
  if (!ended) {
    const tiles = spellWord(draft).letters.map((letter) => ({ letter }));
    return { rows: [...rows, { state: 'current', tiles }], solved: false };
  }
  const { letters } = spellWord(ended.word, { skipMarks: task.isGuessed });
  const answer = { letters, results: letters.map(() => GuessResult.CORRECT) };
  const last = scoredRow((ended.isFound ? ended.rows.at(-1) : undefined) ?? answer, 'found');
  return { rows: [...(ended.isFound ? rows.slice(0, -1) : rows), last], solved: true };
}
