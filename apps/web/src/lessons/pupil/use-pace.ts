import type { PlayView } from '@sprout-arcade/lessons';
import { useEffect, useRef } from 'react';
import { arpeggio, playSound, type Tone } from '../../shell/sound.js';
import type { PupilController, PupilState } from './controller.js';

/** How long a found word stays, in milliseconds. One that was missed needs a longer look. */
const LINGER = {
  spell: { right: 1900, missed: 3000 },
  match: { right: 800, missed: 1500 },
} as const;

const SOUNDS = {
  found: arpeggio(70, 587, 740, 880),
  missed: [{ hertz: 294, toHertz: 247, ms: 220, wave: 'sine', volume: 0.7 }],
  finished: arpeggio(120, 587, 740, 880, 1175),
} satisfies Record<string, readonly Tone[]>;

function slipsOf({ task }: PlayView): number {
  if (!task) return 0;
  return (task.kind === 'spell' ? task.rows : task.mistakes).length;
}

/** Goes on by itself from a word that was found. A word that was shown waits for the pupil. */
export function useMovingOn({ view, ending }: PupilState, controller: PupilController): void {
  const kind = view?.kind;
  useEffect(() => {
    if (!kind || !ending?.turn.isFound) return undefined;
    const ms = LINGER[kind][ending.turn.isMissed ? 'missed' : 'right'];
    const timer = setTimeout(controller.next, ms);
    return () => clearTimeout(timer);
  }, [kind, ending, controller]);
}

/** Sounds each answer, and the finish. What is there as the page loads makes no sound. */
export function useSounds({ view, ending }: PupilState): void {
  const slips = view && slipsOf(view.play);
  const heard = useRef({ ending, slips });
  const isFinished = view?.play.isFinished;
  useEffect(() => {
    const before = heard.current;
    heard.current = { ending, slips };
    if (ending && ending !== before.ending) {
      playSound(ending.turn.isFound ? SOUNDS.found : SOUNDS.missed);
    } else if (before.ending && !ending && isFinished) playSound(SOUNDS.finished);
    else if (slips && before.slips !== null && slips > before.slips) playSound(SOUNDS.missed);
  }, [ending, slips, isFinished]);
}
