import type { Encounter } from '@sprout-arcade/byow-core';
import type { CharmKind, HeroKind, SeedKind, TileKind } from '@sprout-arcade/byow-core/expedition';
import { shortcutOf, type KeyBinding } from '../../keys.js';

/** What is pictured beside some words, by a front end that has pictures. */
export type Icon =
  | { readonly seed: SeedKind }
  | { readonly charm: CharmKind }
  | { readonly hero: HeroKind }
  | { readonly tile: TileKind };

/** Something with a name, and what there is to know of it. */
export interface Fact {
  readonly name: string;
  readonly detail: string;
  /** What it costs, which follows the detail. */
  readonly drawback?: string;
  readonly icon?: Icon;
}

/** A detail and its drawback, where they cannot be set apart by their look. */
export function wholeDetail({ detail, drawback }: Pick<Fact, 'detail' | 'drawback'>): string {
  return drawback ? `${detail} — ${drawback}` : detail;
}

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
  /** What it costs, which follows the detail. */
  readonly drawback?: string;
  readonly isDisabled: boolean;
  readonly isSuggested: boolean;
  /** Whether its keys are for the looks, and not for the controller. */
  readonly isForLooks?: boolean;
  /** For one of several alternatives, whether it is the one in force. */
  readonly isSelected?: boolean;
  readonly icon?: Icon;
  /** The title of the group of items that it begins. */
  readonly heading?: string;
}

type ClassicPanelKind =
  'menu' | 'pause' | 'save' | 'load' | 'runs' | 'delete' | Encounter['kind'] | 'won' | 'died';

/** A menu or an encounter, for any front end to lay out. */
export interface Panel<Kind extends string = ClassicPanelKind> {
  readonly kind: Kind;
  readonly title: string;
  /** The latest lines of the log, for a panel that hides the log itself. */
  readonly news: readonly string[];
  /** Paragraphs. */
  readonly body: readonly string[];
  /** A list that follows the paragraphs, and may be long enough to scroll. */
  readonly facts?: readonly Fact[];
  readonly items: readonly PanelItem[];
  /** At a shrine, which candles are lit. The first items touch them. */
  readonly candles: readonly boolean[];
}

/** A panel, less what has a default. */
export type PanelContent = Omit<Panel, 'title' | 'news' | 'candles'> & Partial<Panel>;

const PLAIN = { detail: '', isDisabled: false, isSuggested: false };

/** The choice that a key stands for. */
export function panelItem<Label extends string>(
  binding: KeyBinding<readonly string[], Label>,
  t: (label: NoInfer<Label>) => string,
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
