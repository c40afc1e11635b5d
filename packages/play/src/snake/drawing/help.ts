import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { WAYS } from '@sprout-arcade/snake-core/ways';

/** A heading and a paragraph of help for each way to play that needs them. */
export function wayHelp(t: SnakeTranslate): (readonly [heading: string, text: string])[] {
  const { target, moveLimit } = WAYS.duel;
  return [
    [t('way.garden'), t('help.garden')],
    [t('way.duel'), t('help.duel', { target: target ?? 0, moves: moveLimit ?? 0 })],
    [t('way.race'), t('help.race')],
  ];
}
