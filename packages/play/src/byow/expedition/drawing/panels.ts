import { LEVELS, summaryOf, viewOf, type Run } from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import { PAUSE_TURNS } from '../../control/keys.js';
import { pageCountOf } from '../../control/run-pages.js';
import { numbered, panelItem, type Panel, type PanelItem } from '../../drawing/panel-item.js';
import { EXPEDITION_KEYS as KEYS } from '../control/keys.js';
import { screenOf, type ExpeditionState, type Screen } from '../control/state.js';
import { CHAPTERS } from '../storage/field-guide.js';
import { HERO_KINDS, type RunRecord } from '../storage/run-record.js';
import {
  describeCharm,
  describeHero,
  describeLevel,
  describeSeed,
  describeTraits,
} from './descriptions.js';
import { describeProgress, entriesOf } from './field-guide.js';
import { describeOutcome, describeScore, describeSetup, summaryPanel } from './summary.js';
import { phrases } from './words.js';

/** A panel, less what has a default. */
type Content = Pick<Panel, 'title' | 'items'> & Partial<Omit<Panel, 'kind'>>;

const describeRecord = (record: RunRecord, t: T): string =>
  record.ending
    ? describeScore(record.score, t)
    : phrases(t(`hero.${record.setup.hero}`), describeOutcome(record, t));

/** The main menu, with Expedition's choices before Classic's. */
export function withExpeditionItems(
  menu: Panel,
  { saved, daily, choices }: ExpeditionState,
  t: T,
): Panel {
  const play = saved
    ? { label: t('menu.resume'), detail: describeRecord(saved, t) }
    : {
        detail: phrases(
          t(`hero.${choices.hero}`),
          t(choices.isRelaxed ? 'stakes.relaxed' : 'stakes.scored'),
        ),
      };
  const today = daily.record ? describeRecord(daily.record, t) : t('menu.daily-about');
  const items = [
    panelItem(KEYS.play, t, {
      ...play,
      isSuggested: true,
      icon: { hero: (saved?.setup ?? choices).hero },
    }),
    panelItem(KEYS.daily, t, { detail: today }),
    panelItem(KEYS.heroes, t),
    ...menu.items.map((item, index) => ({
      ...item,
      isSuggested: false,
      ...(index === 0 && { heading: t('menu.classic') }),
    })),
  ];
  return { ...menu, body: [t('menu.about')], items };
}

function heroesPanel({ choices, guide, saved, digits, runCount }: ExpeditionState, t: T): Content {
  const { hero, level, isRelaxed } = choices;
  const heroes = HERO_KINDS.map((kind, index) =>
    numbered(index, t(`hero.${kind}`), { icon: { hero: kind }, isSelected: kind === hero }),
  );
  const percent = LEVELS[level - 1]?.score ?? 100;
  const items = [
    ...heroes,
    panelItem(KEYS.start, t, { isSuggested: true, detail: saved ? t('heroes.keeps') : '' }),
    panelItem(KEYS.stakes, t, {
      label: t(isRelaxed ? 'stakes.relaxed' : 'stakes.scored'),
      detail: t(isRelaxed ? 'stakes.relaxed-about' : 'stakes.scored-about'),
    }),
    panelItem(KEYS.level, t, {
      label: t('end.level', { level }),
      detail: guide.level > 1 ? t('points.percent', { percent }) : t('heroes.locked'),
      isDisabled: guide.level === 1 && level === 1,
    }),
    panelItem(KEYS.world, t, { detail: digits || t('heroes.random') }),
    panelItem(KEYS.history, t, { detail: t('runs.count', { runs: runCount }) }),
    panelItem(KEYS.guide, t, { detail: describeProgress(guide, t) }),
    panelItem(KEYS.back, t),
  ];
  const body = [describeHero(hero, t).detail, describeLevel(level, t)].filter(Boolean);
  return { title: t('heroes.title'), body, items };
}

function historyPanel({ historyPage, runCount, bestScore }: ExpeditionState, t: T): Content {
  const pages = pageCountOf(runCount);
  const runs = historyPage.runs.map(({ record, at }, index) =>
    numbered(index, describeOutcome(record, t), {
      icon: { hero: record.setup.hero },
      detail: phrases(
        describeScore(record.score, t),
        record.date
          ? t('end.daily', { ms: Date.parse(record.date) })
          : t('history.day', { ms: at }),
      ),
    }),
  );
  const next = panelItem(KEYS.nextPage, t, {
    detail: t('runs.page', { page: historyPage.index + 1, pages }),
  });
  return {
    title: t('history.title'),
    body: [bestScore === null ? t('history.about') : t('history.best', { score: bestScore })],
    items: [...runs, ...(pages > 1 ? [next] : []), panelItem(KEYS.back, t)],
  };
}

function guidePanel({ guide, chapter }: ExpeditionState, t: T): Content {
  const tabs = CHAPTERS.map((each, index) =>
    numbered(index, t(`guide.${each}`), {
      detail: describeProgress(guide, t, [each]),
      isSelected: each === chapter,
    }),
  );
  const facts = entriesOf(guide, chapter, t);
  const body = facts.length > 0 ? [] : [t('guide.blank')];
  return { title: t('guide.title'), body, facts, items: [...tabs, panelItem(KEYS.back, t)] };
}

function pausePanel(run: Run, t: T): Content {
  const sight = panelItem(KEYS.sight, t, { detail: t(run.showsAll ? 'pause.off' : 'pause.on') });
  const others = [KEYS.guide, KEYS.share, KEYS.newRun, KEYS.abandon, KEYS.leave, KEYS.save];
  const items = [
    panelItem(KEYS.back, t, { label: t('pause.resume'), isSuggested: true }),
    ...(run.setup.isRelaxed ? [sight] : []),
    ...[...PAUSE_TURNS.map((name) => KEYS[name]), ...others].map((binding) =>
      panelItem(binding, t),
    ),
  ];
  return { title: t('pause.title', { seed: run.setup.seed }), items };
}

function packPanel(run: Run, t: T): Content {
  const { pack, charms, traits, setup, hero } = viewOf(run);
  const seeds = [...new Set(pack.flatMap((stack) => stack?.seed ?? []))];
  const facts = [
    ...seeds.map((seed) => describeSeed(seed, t, traits)),
    ...charms.map((charm) => describeCharm(charm, t)),
    {
      ...describeHero(setup.hero, t),
      detail: describeTraits({ ...traits, maxHealth: hero.maxHealth }, t),
    },
  ];
  return { title: t('pack.title'), facts, items: [panelItem(KEYS.back, t, { isSuggested: true })] };
}

/** A question whose safe answer comes first. */
function confirmation(action: 'abandon' | 'forget', t: T): Content {
  const items: PanelItem[] = [
    panelItem(KEYS.back, t, { isSuggested: true }),
    panelItem(KEYS.confirm, t, { label: t(KEYS[action].label) }),
  ];
  return { title: t(`${action}.title`), body: [t(`${action}.body`)], items };
}

function contentOf(screen: Screen, state: ExpeditionState, t: T): Content | null {
  const { run } = state;
  const items = [panelItem(KEYS.back, t)];
  switch (screen) {
    case 'heroes':
      return heroesPanel(state, t);
    case 'history':
      return historyPanel(state, t);
    case 'guide':
      return guidePanel(state, t);
    case 'pause':
      return run && pausePanel(run, t);
    case 'pack':
      return run && packPanel(run, t);
    case 'summary':
      return run && summaryPanel(state, run, t);
    case 'share':
      return (
        run && {
          title: t('share.title'),
          body: [describeSetup(summaryOf(run), t), t('share.body')],
          items,
        }
      );
    case 'abandon':
      return confirmation('abandon', t);
    case 'delete':
      return confirmation('forget', t);
    case 'damaged':
    case 'newer':
      return { title: t('fault.title'), body: [t(`fault.${screen}`)], items };
    default:
      return null;
  }
}

/** The card on screen, or null for the map and the seed's box. */
export function expeditionPanelOf(state: ExpeditionState, t: T): Panel<Screen> | null {
  const kind = screenOf(state);
  const content = contentOf(kind, state, t);
  return content && { kind, news: [], body: [], candles: [], ...content };
}
