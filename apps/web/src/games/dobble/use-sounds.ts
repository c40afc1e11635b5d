import type { TableState } from '@sprout-arcade/play/dobble';
import { useEffect, useRef } from 'react';
import { arpeggio, playSound, type Tone } from '../../shell/sound.js';

const SOUNDS = {
  found: arpeggio(60, 659, 988),
  beaten: [{ hertz: 392, ms: 140, volume: 0.6 }],
  slipped: [{ hertz: 180, toHertz: 110, ms: 260, wave: 'sawtooth', volume: 0.5 }],
  over: arpeggio(110, 523, 659, 784, 1047),
} satisfies Record<string, readonly Tone[]>;

/** Sounds each new outcome, and the end of the game. The state at mounting makes no sound. */
export function useSounds(table: TableState | null): void {
  const outcome = table?.outcome;
  const isOver = table?.view.isOver;
  const heard = useRef({ outcome, isOver });
  const isOurs = table?.local.some((seat) => seat === outcome?.seat);

  useEffect(() => {
    const isNew = outcome !== heard.current.outcome;
    if (isOver && !heard.current.isOver) playSound(SOUNDS.over);
    else if (isNew && outcome?.verdict === 'right')
      playSound(isOurs ? SOUNDS.found : SOUNDS.beaten);
    else if (isNew && outcome?.verdict === 'wrong' && isOurs) playSound(SOUNDS.slipped);
    heard.current = { outcome, isOver };
  }, [outcome, isOurs, isOver]);
}
