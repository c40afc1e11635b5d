import type { Hazard } from './traits.js';

/** What can ail anyone for some turns. The first three take away those turns. */
export const STATUSES = ['asleep', 'stunned', 'frozen', 'held', 'burning', 'drowsy'] as const;

/** One of the `STATUSES`. */
export type Status = (typeof STATUSES)[number];

/** What a seed, a trap or an attack does to some cells, and to anyone on them. */
export interface Effect {
  readonly damage?: number;
  /** Whoever is immune to this is spared the damage and the status. */
  readonly hazard?: Hazard;
  readonly status?: Status;
  /** How long the status lasts. */
  readonly turns?: number;
  /** What the ground becomes, where it can. */
  readonly ground?: 'water' | 'ice' | 'thorns' | 'grass' | 'moss';
  readonly cloud?: 'fire' | 'spores';
  /** The cells by which it drives everyone, and any fire or spores, away from its maker. */
  readonly push?: number;
  /** Whether it drags everyone to its maker, through whatever lies between. */
  readonly pulls?: true;
  readonly healing?: number;
  /** The oil that the hero gains, or below zero loses. */
  readonly oil?: number;
}
