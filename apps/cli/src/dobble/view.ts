import { WAYS } from '@sprout-arcade/dobble-core';
import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { loadPictureSet, PICTURE_SET_SIZES, type PictureSet } from '@sprout-arcade/dobble-print';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { pictureMessages } from '@sprout-arcade/locales/pictures';
import type { PlayableDeck, PlayableSide } from '@sprout-arcade/maker/play';
import { findIntent, type KeyTable } from '@sprout-arcade/play';
import {
  alikeTexts,
  allKeysOf,
  createDobble,
  deckSources,
  keysOf,
  localTable,
  menuOf,
  pictureName,
  raceFigures,
  symbolsText,
  waitingNext,
  wayText,
  type KeyLabel,
} from '@sprout-arcade/play/dobble';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { hintsOf } from '../terminal/hints.js';
import type { Pointer } from '../terminal/input.js';
import { contains, drawPanel } from '../terminal/layout.js';
import { translatorFor } from '../terminal/player.js';
import type { Area, GameView, ViewContext } from '../terminal/view.js';
import { drawResult, drawStart } from './view-screens.js';
import { drawTable, TABLE_SIZE, type Hotspot } from './view-table.js';

/** The keys of the start screen's menu. */
const MENU_KEYS: KeyTable<{ readonly down: number; readonly across: number }, KeyLabel> = [
  { keys: ['ArrowUp'], intent: { down: -1, across: 0 }, label: 'keys.option' },
  { keys: ['ArrowDown'], intent: { down: 1, across: 0 }, label: 'keys.option' },
  { keys: ['ArrowLeft'], intent: { down: 0, across: -1 }, label: 'keys.change' },
  { keys: ['ArrowRight'], intent: { down: 0, across: 1 }, label: 'keys.change' },
];

/** One Match, alone or against bots: two cards of emoji or words, picked by key or by mouse. */
export function createDobbleView({ host, hasColour, options, redraw }: ViewContext): GameView {
  const t = translatorFor(dobbleMessages);
  const tPictures = translatorFor(pictureMessages);
  const own = (options.homeMade ?? null) as PlayableDeck | null;
  const limits = { decks: deckSources(PICTURE_SET_SIZES, own), maxPeople: 1 };
  const controller = createDobble(host, limits, own ? 'home-made' : undefined);
  const { getState, dispatch } = controller;
  const pause = (): void => dispatch({ type: 'pause' });
  const sets = new Map<string, PictureSet>();
  let menuRow = 0;
  let hotspots: Hotspot[] = [];

  function loadPictures(): void {
    const { deck } = getState().setup.options;
    if (deck === 'home-made' || sets.has(deck)) return;
    void loadPictureSet(deck).then((set) => {
      sets.set(deck, set);
      redraw();
    });
  }

  function isRunning(): boolean {
    const { phase, setup } = getState();
    const { deck } = setup.options;
    return phase === 'playing' && (deck === 'home-made' || sets.has(deck));
  }

  function sidesOf(symbol: number): Sides<PlayableSide> {
    const picture = sets.get(getState().setup.options.deck)?.pictures[symbol];
    if (picture) return [{ text: pictureName(picture, tPictures), emoji: picture.emoji }];
    return own?.symbols[symbol] ?? [{ text: '' }];
  }

  const ownSymbols = (): PlayableDeck['symbols'] =>
    getState().setup.options.deck === 'home-made' ? (own?.symbols ?? []) : [];

  /** Which of the player's own symbols the next game leaves out, if any. Help has room for them all. */
  function waitingText(): string[] {
    const waiting = waitingNext(getState().setup, getState().game);
    const label = t('turns.waiting', { count: waiting.length });
    const value = symbolsText(ownSymbols(), waiting, t);
    return waiting.length > 0 ? [t('say.figure', { label, value })] : [];
  }

  function draw(screen: Screen, area: Area): void {
    const state = getState();
    const race = state.setup.options.company === 'alone' ? raceFigures(state, t) : null;
    const context = { ...localTable(state, t), race, sidesOf, hasColour, t };
    const hasPairs = ownSymbols().some((sides) => sides.length > 1);
    hotspots = isRunning() ? drawTable(screen, area, context) : [];
    if (state.phase === 'ready')
      drawStart(screen, area, state, { current: menuRow, hasPairs, waiting: waitingText() }, t);
    if (state.phase === 'paused') drawPanel(screen, area, t('pause.title'), [t('pause.body')]);
    if (state.phase === 'finished') drawResult(screen, area, state, waitingText(), t);
  }

  function pressInMenu(key: string): boolean {
    const move = findIntent(MENU_KEYS, key);
    if (!move) return false;
    const rows = menuOf(getState().setup, t);
    menuRow = (menuRow + move.down + rows.length) % rows.length;
    const { name, values = [] } = rows[menuRow] ?? {};
    const chosen = values.findIndex(({ isChosen }) => isChosen);
    const next = values.at((chosen + move.across) % values.length);
    if (!next || next.isChosen) return true;
    dispatch({ type: 'choose', change: next.change });
    // Rows above this one may have come or gone.
    menuRow = menuOf(getState().setup, t).findIndex((row) => row.name === name);
    return true;
  }

  function press(key: string): boolean {
    const isTaken = (getState().phase === 'ready' && pressInMenu(key)) || controller.press(key);
    loadPictures();
    return isTaken;
  }

  function point(pointer: Pointer): void {
    const hotspot = hotspots.find(({ area }) => pointer.clicked && contains(area, pointer));
    if (hotspot) dispatch(hotspot.intent);
  }

  function help(): ReturnType<GameView['help']> {
    const credit = sets.get(getState().setup.options.deck)?.credit;
    const alike = own?.pool ? alikeTexts(ownSymbols(), t).join(' · ') : '';
    return {
      paragraphs: [
        ...waitingText(),
        ...(alike.length > 0 ? [t('say.figure', { label: t('turns.alike'), value: alike })] : []),
        t('help.rule'),
        t('help.pairs'),
        ...WAYS.map((way) => wayText(way, t)),
        t('help.choice'),
        ...(credit ? [t('help.credit', { ...credit })] : []),
      ],
      hints: hintsOf(allKeysOf(getState()), t),
    };
  }

  loadPictures();
  return {
    minSize: () => TABLE_SIZE,
    draw,
    press,
    point,
    pause,
    help,
    isRunning,
    dispose: pause,
    escapeLabel: () => (getState().phase === 'playing' ? t('keys.pause') : undefined),
    advance: controller.advance,
    hints: () =>
      hintsOf([...keysOf(getState()), ...(getState().phase === 'ready' ? MENU_KEYS : [])], t),
  };
}
