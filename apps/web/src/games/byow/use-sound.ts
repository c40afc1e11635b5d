import type { Store } from '@sprout-arcade/play';
import type { Playback } from '@sprout-arcade/play/byow';
import { useEffect, useEffectEvent } from 'react';
import { playSound, type Tone } from '../../shell/sound.js';
import { musicAt, QUAVER_MS, type Mood } from './music.js';
import { useEvents, type Eventful } from './use-events.js';

/** Plays sound effects for a game's events, and its music while `mood` is set and the page is visible. */
export function useSound<State extends Eventful & { readonly playback: Playback | null }>(
  controller: Store<State>,
  soundsOf: (state: State) => Tone[],
  mood: Mood | null,
): void {
  useEvents(controller, (state) => {
    // A replay's turns come too fast to be told apart.
    if (state.playback?.kind !== 'replay') playSound(soundsOf(state));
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
