import type { GameId } from '@sprout-arcade/play';
import { lazy, type ComponentType } from 'react';

/** What a game's `preview.tsx` gives the home page. It must not pull in the whole game. */
export interface PreviewModule {
  /** A picture drawn by the game's own renderer. It fills its square parent, a size container. */
  readonly default: ComponentType;
  /** Whether a stored game is waiting. */
  readonly canContinue?: () => boolean;
}

interface GameModules {
  readonly page: ComponentType;
  readonly loadPreview: () => Promise<PreviewModule>;
}

/** Each game's code, loaded on demand. */
export const GAMES: Readonly<Record<GameId, GameModules>> = {
  wordle: {
    page: lazy(() => import('./games/wordle/page.js')),
    loadPreview: () => import('./games/wordle/preview.js'),
  },
  snake: {
    page: lazy(() => import('./games/snake/page.js')),
    loadPreview: () => import('./games/snake/preview.js'),
  },
  byow: {
    page: lazy(() => import('./games/byow/page.js')),
    loadPreview: () => import('./games/byow/preview.js'),
  },
  dobble: {
    page: lazy(() => import('./games/dobble/page.js')),
    loadPreview: () => import('./games/dobble/preview.js'),
  },
};
