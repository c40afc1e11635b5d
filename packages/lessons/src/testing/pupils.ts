import type { Activity } from '../activity.js';
import { playAttempt, type Move } from '../play/moves.js';
import type { Play } from '../play/steps.js';
import { viewPlay, type PlayView } from '../play/view.js';

/** Entries from text such as `chien=dog, chat`. */
export function entries(text: string) {
  return text.split(', ').map((pair) => {
    const [word = '', clue = ''] = pair.split('=');
    return { word, clue };
  });
}

export const SPELLINGS: Activity = {
  kind: 'spell',
  title: 'Week 3',
  words: entries('friend=a pal, until=up to the time, because=for the reason'),
};

export const ANIMALS: Activity = {
  kind: 'match',
  title: 'Animaux',
  words: entries('chien=dog, chat=cat, oiseau=bird, vache=cow, âne=donkey, loup=wolf, ours=bear'),
};

/** The move of a pupil who knows the list, judging by the view alone. Each clue must be different. */
export function rightMove({ words }: Activity, { task }: PlayView): Move {
  if (!task) throw new Error('there is no task');
  if (task.kind === 'spell') {
    const text = task.say?.text ?? words.find(({ clue }) => clue === task.clue)!.word;
    return { type: 'spell', text };
  }
  const pair = words.find(
    ({ word, clue }) => task.words.includes(word) && task.clues.includes(clue),
  )!;
  return {
    type: 'match',
    word: task.words.indexOf(pair.word),
    clue: task.clues.indexOf(pair.clue),
  };
}

/** A wrong move, which is not one that has been tried in this turn. */
export function wrongMove(activity: Activity, view: PlayView): Move {
  const [move, task] = [rightMove(activity, view), view.task!];
  if (move.type === 'spell') return { ...move, text: move.text + 'x'.repeat(7 - task.triesLeft) };
  if (move.type !== 'match' || task.kind !== 'match') throw new Error('there is no wrong move');
  const others = task.words.flatMap((_, word) => task.clues.map((_, clue) => ({ word, clue })));
  const wrong = others.filter(({ word, clue }) => word !== move.word || clue !== move.clue);
  return { type: 'match', ...wrong[task.mistakes.length]! };
}

/** One pupil who plays with no server. */
export function pupilAt(activity: Activity, seed = 1) {
  const pupil = {
    play: { seed, steps: [] } as Play,
    view: () => viewPlay(activity, pupil.play),
    /** The view after a move, or the reason for which it was refused. */
    move(move: Move) {
      const made = playAttempt(activity, pupil.play, { step: pupil.play.steps.length, move });
      if ('refusal' in made) return made.refusal;
      pupil.play = made.play;
      return pupil.view();
    },
    spell: (text: string) => pupil.move({ type: 'spell', text }),
    /** Plays to the end. `choose` may give a move in place of the right one. */
    finish(choose: (view: PlayView) => Move | false | undefined = () => undefined) {
      for (let view = pupil.view(); view.task; view = pupil.view()) {
        const chosen = choose(view);
        const made = pupil.move(typeof chosen === 'object' ? chosen : rightMove(activity, view));
        if (typeof made === 'string') throw new Error(`the move was refused as ${made}`);
      }
      return pupil.play;
    },
  };
  return pupil;
}

/** A finished play whose first attempts, by clue, were these misspellings. */
export function playWith(activity: Activity, slips: Record<string, string>, seed = 1) {
  return pupilAt(activity, seed).finish(({ task, isAgain }) => {
    const text = task?.kind === 'spell' && !isAgain && task.rows.length === 0 && slips[task.clue];
    return typeof text === 'string' && { type: 'spell', text };
  });
}
