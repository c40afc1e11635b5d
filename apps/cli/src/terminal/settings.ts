import { languageName, LANGUAGES } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { drawLines, flowHints } from './layout.js';
import { createList, type ListItem } from './list.js';
import { preferences, translatorFor } from './player.js';
import type { View } from './view.js';

/** Lets F2 open the menu of languages, and sound, over any view. */
export function withSettings(view: View): View {
  const t = translatorFor(arcadeMessages);
  let menu: ReturnType<typeof createList> | null = null;

  function item(index: number): ListItem {
    const { language, sound } = preferences.getState();
    const offered = LANGUAGES[index];
    if (!offered) {
      return {
        label: t('sound.label'),
        about: t(sound ? 'sound.on' : 'sound.off'),
        choose: () => preferences.change({ sound: !sound }),
      };
    }
    return {
      label: languageName(offered),
      about: offered === language ? '✓' : '',
      choose() {
        preferences.change({ language: offered });
        menu = null;
      },
    };
  }

  function open(): void {
    view.pause?.();
    menu = createList({
      title: t('bar.settings'),
      count: LANGUAGES.length + 1,
      item,
      highlight: { inverse: true },
    });
  }

  function press(key: string): boolean {
    if (!menu && key === 'F2') open();
    else if (!menu) return view.press(key);
    else if (!menu.press(key)) {
      menu = null;
      // It may be the start of :Q, which must save on every screen.
      if (key === ':') view.press(key);
    }
    return true;
  }

  return {
    ...view,
    press,
    draw(screen, area) {
      (menu ?? view).draw(screen, area);
      if (!menu) return;
      const hints = [
        { captions: ['↑', '↓', 'Enter'], label: t('terminal.choose') },
        { captions: ['Esc'], label: t('terminal.back') },
      ];
      drawLines(screen, { ...area, y: area.height - 1, height: 1 }, flowHints(hints, area.width));
    },
    point: view.point && ((pointer) => (menu ?? view).point?.(pointer)),
  };
}
