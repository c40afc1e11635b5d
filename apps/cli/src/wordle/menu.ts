import {
  describeDay,
  describeDayResult,
  MENU_MODES,
  resultsByDay,
  SETTING_NAMES,
  type ModeChoice,
} from '@sprout-arcade/play/wordle';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { createList, type ListItem } from '../terminal/list.js';
import { ACCENTS, badge } from '../terminal/palette.js';
import { makeChallengeSheet, openChallengeSheet } from './challenge-sheets.js';
import { helperSheet } from './coach/helper-sheet.js';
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
  const { today } = wordle.getState();
  const results = resultsByDay(wordle.results.all());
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
    return [...MENU_MODES.map(modeItem), ...sheetItems, ...switches];
  }

  return listSheet(context, t('menu.title'), items().length, (index) => items()[index]);
}
