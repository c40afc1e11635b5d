import type { GameLanguage } from '@sprout-arcade/play/wordle';

/** The flags of `arcade wordle advise` and `review`. */
export interface CoachFlags {
  readonly language?: GameLanguage;
  readonly length?: number;
  readonly answer?: string;
  readonly hard?: boolean;
  readonly anyWord?: boolean;
  readonly json?: boolean;
}
