import {
  FIGURES,
  groupOf,
  groupsOf,
  languagesOf,
  resultsIn,
  statisticsOf,
  withLanguage,
  type Statistics,
} from '@sprout-arcade/play/wordle';
import { GuessResult } from '@sprout-arcade/wordle-core';
import { drawLines, figuresLine, type Line } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import { stepAcross, type Sheet, type SheetContext } from './sheet.js';

const LONGEST_BAR = 36;

/** Each mode's figures and chart. Left and right change the mode, and up and down the language. */
export function statisticsSheet({ wordle, t, palette }: SheetContext): Sheet {
  const { game, today } = wordle.getState();
  const results = wordle.results.all();
  let group = groupOf(game);
  let { language } = wordle.getState();
  const groups = groupsOf(results, group);
  const languages = languagesOf(results, language);

  /** The lines are all as long, so that centring them keeps the bars in line. */
  function chart({ bars }: Statistics): Line[] {
    return bars.map(({ guesses, count, share }) => {
      const length = Math.ceil(LONGEST_BAR * share);
      const { foreground } = palette()[guesses === null ? GuessResult.ABSENT : GuessResult.CORRECT];
      return [
        [`${guesses ?? t('stats.lostMark')} `, STYLES.strong],
        ['▇'.repeat(length), { foreground }],
        [` ${count}`.padEnd(LONGEST_BAR + 6 - length), count > 0 ? {} : STYLES.quiet],
      ];
    });
  }

  return {
    draw(screen, area) {
      const statistics = statisticsOf(resultsIn(results, language), group, today);
      drawLines(screen, area, [
        [[withLanguage(`${t('stats.title')} · ${t(`mode.${group}`)}`, language, t), STYLES.strong]],
        '',
        figuresLine(FIGURES.map((figure) => [t(`stats.${figure}`), statistics[figure]])),
        '',
        t(statistics.played > 0 ? 'stats.chart' : 'stats.empty'),
        ...chart(statistics),
        '',
        [[t('stats.commands'), STYLES.quiet]],
      ]);
    },
    press(key) {
      const next = stepAcross(groups, group, key);
      const other = stepAcross(languages, language, key, ['ArrowUp', 'ArrowDown']);
      group = next ?? group;
      language = other ?? language;
      return (next ?? other) !== undefined;
    },
    hints: [
      ...(groups.length > 1 ? [{ captions: ['←', '→'], label: t('stats.group') }] : []),
      ...(languages.length > 1 ? [{ captions: ['↑', '↓'], label: t('stats.language') }] : []),
    ],
  };
}
