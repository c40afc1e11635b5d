import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import { LOOK_KEYS, type LooksState } from '../control/looks.js';
import { panelItem, type Panel } from './panel-item.js';

/** A menu with choices for how the game is shown, before its item at `index`. Their keys go to the looks. */
export function withLookItems<Kind extends string>(
  panel: Panel<Kind>,
  { look, view, hasMinimap }: LooksState,
  t: ByowTranslate,
  { index, hasViews = false }: { readonly index: number; readonly hasViews?: boolean },
): Panel<Kind> {
  const items = [
    ...(hasViews ? [panelItem(LOOK_KEYS.view, t, { detail: t(`view.${view}`) })] : []),
    panelItem(LOOK_KEYS.theme, t, { detail: t(`look.${look}`) }),
    panelItem(LOOK_KEYS.minimap, t, { detail: t(hasMinimap ? 'pause.on' : 'pause.off') }),
  ];
  const marked = items.map((item) => ({ ...item, isForLooks: true }));
  return { ...panel, items: panel.items.toSpliced(index, 0, ...marked) };
}
