import type { ByowController } from '@sprout-arcade/play/byow';
import { useEffect, useEffectEvent } from 'react';
import { playSound } from '../../shell/sound.js';
import { effectsOf } from './effects.js';
import { musicAt, QUAVER_MS, type Mood } from './music.js';
import { useEvents } from './use-events.js';

/** Sounds a game's events, and plays its music for as long as there is a mood and the page is seen. */
export function useSound(controller: ByowController, mood: Mood | null): void {
  useEvents(controller, ({ events, playback }) => {
    // A replay's turns come too fast to be told apart.
    if (playback?.kind !== 'replay') playSound(effectsOf(events));
  });

  const play = useEffectEvent((quaver: number) => {
    if (mood && !document.hidden) playSound(musicAt(quaver, mood));
  });
  const isPlaying = mood !== null;
  useEffect(() => {
    if (!isPlaying) return;
    let quaver = 0;
    const timer = setInterval(() => play(quaver++), QUAVER_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);
}
