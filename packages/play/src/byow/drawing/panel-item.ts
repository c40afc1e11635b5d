import type { Encounter } from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import { shortcutOf } from '../../keys.js';
import type { ByowBinding } from '../control/keys.js';

/** One choice on a panel. */
export interface PanelItem {
  /** Unique on its panel. */
  readonly key: string;
  /** The keys that choosing it passes to the controller's `type`. */
  readonly intent: readonly string[];
  /** Its key cap. */
  readonly caption: string;
  readonly label: string;
  /** More about it, or ''. */
  readonly detail: string;
  readonly isDisabled: boolean;
  readonly isSuggested: boolean;
  /** Whether its keys are for the looks, and not for the controller. */
  readonly isForLooks?: boolean;
}

/** A menu or an encounter, for any front end to lay out. */
export interface Panel {
  readonly kind:
    'menu' | 'pause' | 'save' | 'load' | 'runs' | 'delete' | Encounter['kind'] | 'won' | 'died';
  readonly title: string;
  /** The latest lines of the log, for a panel that hides the log itself. */
  readonly news: readonly string[];
  /** Paragraphs. */
  readonly body: readonly string[];
  readonly items: readonly PanelItem[];
  /** At a shrine, which candles are lit. The first items touch them. */
  readonly candles: readonly boolean[];
}

/** A panel, less what has a default. */
export type PanelContent = Omit<Panel, 'title' | 'news' | 'candles'> & Partial<Panel>;

const PLAIN = { detail: '', isDisabled: false, isSuggested: false };

/** The choice that a key stands for. */
export function panelItem(
  binding: ByowBinding,
  t: ByowTranslate,
  more: Partial<PanelItem> = {},
): PanelItem {
  const { intent, label } = binding;
  const caption = shortcutOf(binding);
  return { ...PLAIN, key: intent.join(''), intent, caption, label: t(label), ...more };
}

/** A choice that is made with a digit. */
export function numbered(index: number, label: string, more: Partial<PanelItem>): PanelItem {
  const key = String(index + 1);
  return { ...PLAIN, key, intent: [key], caption: key, label, ...more };
}
