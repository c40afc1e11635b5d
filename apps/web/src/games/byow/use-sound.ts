import type { ByowController } from '@sprout-arcade/play/byow';
import { useEffect, useEffectEvent } from 'react';
import { playSound } from '../../shell/sound.js';
import { musicAt, QUAVER_MS, type Mood } from './music.js';
import { effectsOf } from './sound-effects.js';
import { useEvents } from './use-events.js';

/** Plays sound effects for a game's events, and its music while `mood` is set and the page is visible. */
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
