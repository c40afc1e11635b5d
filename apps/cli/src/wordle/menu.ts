import { languageName } from '@sprout-arcade/locales';
import {
  describeDay,
  describeDayResult,
  GAME_LANGUAGES,
  MENU_MODES,
  resultsByDay,
  resultsIn,
  SETTING_NAMES,
  type ModeChoice,
} from '@sprout-arcade/play/wordle';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { createList, type ListItem } from '../terminal/list.js';
import { ACCENTS, badge, STYLES } from '../terminal/palette.js';
import { makeChallengeSheet, openChallengeSheet } from './challenge-sheets.js';
import { helperSheet } from './coach/helper-sheet.js';
import { reviewerSheet } from './coach/reviewer-sheet.js';
import type { Sheet, SheetContext } from './sheet.js';
import { statisticsSheet } from './statistics-sheet.js';

function listSheet(
  { t }: SheetContext,
  title: string,
  count: number,
  item: (index: number) => ListItem | undefined,
): Sheet {
  const hints = [
    { captions: ['↑', '↓'], label: t('key.choose') },
    { captions: ['Enter'], label: t('key.select') },
  ];
  return { ...createList({ title, count, item, highlight: badge(ACCENTS.wordle) }), hints };
}

function lengthsSheet(context: SheetContext): Sheet {
  const { t, play } = context;
  const items = WORD_LENGTHS.map((length) => ({
    label: t('menu.letters', { length }),
    about: '□'.repeat(length),
    choose: () => play({ kind: 'practice', length }),
  }));
  return listSheet(context, t('mode.practice'), items.length, (index) => items[index]);
}

function archiveSheet(context: SheetContext): Sheet {
  const { wordle, t, play } = context;
  const { today, language } = wordle.getState();
  const results = resultsByDay(resultsIn(wordle.results.all(), language));
  const list = listSheet(context, t('mode.archive'), today + 1, (daysAgo) => {
    const day = today - daysAgo;
    return {
      label: `${describeDay(day, 'weekday', t)} ${describeDay(day, 'day', t)}`,
      about: describeDayResult(results.get(day), t),
      choose: () => play({ kind: 'daily', day }),
    };
  });
  return { ...list, hints: [...list.hints, { captions: ['PgUp', 'PgDn'], label: t('key.page') }] };
}

/** Enter and the arrows go round the languages. The menu stays open, for a mode to be chosen next. */
function languageItem({ wordle, t }: SheetContext): ListItem {
  const { language } = wordle.getState();
  function shift(by: number): void {
    const next = GAME_LANGUAGES.at((GAME_LANGUAGES.indexOf(language) + by) % GAME_LANGUAGES.length);
    if (next) wordle.chooseLanguage(next);
  }
  return {
    label: t('menu.language'),
    about: GAME_LANGUAGES.map((each) =>
      each === language
        ? [`[${languageName(each)}]`, STYLES.strong]
        : [` ${languageName(each)} `, STYLES.quiet],
    ),
    choose: () => shift(1),
    shift,
  };
}

/** The modes, the statistics and the settings. */
export function menuSheet(context: SheetContext): Sheet {
  const { wordle, t, show, play } = context;

  const modeItem = (mode: ModeChoice): ListItem => ({
    label: t(`mode.${mode.kind}`),
    about: t(`about.${mode.kind}`),
    choose: () => (mode.kind === 'practice' ? show(lengthsSheet(context)) : play(mode)),
  });

  const sheetItems = (
    [
      ['mode.archive', 'about.archive', archiveSheet],
      ['challenge.title', 'about.challenge', makeChallengeSheet],
      ['challenge.open', 'challenge.openAbout', openChallengeSheet],
      ['stats.title', 'stats.about', statisticsSheet],
      ['mode.helper', 'about.helper', helperSheet],
      ['mode.outside', 'about.outside', reviewerSheet],
    ] as const
  ).map(([label, about, sheet]) => ({
    label: t(label),
    about: t(about),
    choose: () => show(sheet(context)),
  }));

  function items(): ListItem[] {
    const settings = wordle.settings.getState();
    const switches = SETTING_NAMES.map((name) => ({
      label: `[${settings[name] ? '✓' : ' '}] ${t(`setting.${name}`)}`,
      about: t(`about.${name}`),
      choose: () => wordle.settings.change({ [name]: !settings[name] }),
    }));
    return [...MENU_MODES.map(modeItem), ...sheetItems, ...switches, languageItem(context)];
  }

  return listSheet(context, t('menu.title'), items().length, (index) => items()[index]);
}
