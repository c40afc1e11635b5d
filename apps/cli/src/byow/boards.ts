import { sceneCellAt, sceneOf } from '@sprout-arcade/byow-core';
import { sceneOf as expeditionSceneOf } from '@sprout-arcade/byow-core/expedition';
import type { KeyHint } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  HELP_TOPICS,
  IN_GAME_KEYS,
  keysFor,
  LOOK_KEYS,
  newsOf,
  promptOf,
} from '@sprout-arcade/play/byow';
import {
  EXPEDITION_HELP_KEYS,
  EXPEDITION_KEYS,
  expeditionKeysFor,
  expeditionPromptOf,
  helpOf,
  offerOf,
  screenOf,
} from '@sprout-arcade/play/byow/expedition';
import type { Point } from '@sprout-arcade/tile-renderer';
import type { Screen } from '@sprout-arcade/tile-renderer/ansi';
import { hintsOf } from '../terminal/hints.js';
import { drawLines, wrap } from '../terminal/layout.js';
import { STYLES } from '../terminal/palette.js';
import type { Area, GameView } from '../terminal/view.js';
import type { ClickTarget } from './card.js';
import type { CardContext } from './card-rows.js';
import { drawExpeditionSidebar } from './expedition-sidebar.js';
import { drawMap, type Picker } from './map.js';
import { below, TONES } from './sidebar-parts.js';
import { drawSidebar, drawStats } from './sidebar.js';

/** What differs between the two modes in a terminal. */
export interface Board extends Required<Pick<GameView, 'hints' | 'help' | 'escapeLabel'>> {
  /** Draws the map and its sidebar, and says where the mouse can act on them. */
  readonly draw: (
    screen: Screen,
    area: Area,
    mouse: Point | null,
  ) => { pick: Picker; targets: ClickTarget[] } | null;
  /** Draws whatever goes around a card. */
  readonly drawAroundCard: (screen: Screen, area: Area) => void;
  readonly isAfterColon: () => boolean;
}

/** In columns: as wide as the minimap of a standard floor. In 80 the map then shows all in sight. */
const SIDEBAR_WIDTH = 40;

/** A terminal has no focus for Tab to move, so Tab is the look key here. */
export const LOOK = { ...BYOW_KEYS.look, keys: ['Tab'] };

const LOOKS_KEYS = [LOOK, LOOK_KEYS.theme, LOOK_KEYS.minimap];

/** The map, the sidebar, and the rows under both that say what to do next. */
function split(area: Area, footRows: number): { map: Area; sidebar: Area; foot: Area } {
  const map = { ...area, width: area.width - SIDEBAR_WIDTH - 1, height: area.height - footRows };
  const sidebar = { ...map, x: area.x + map.width + 1, width: SIDEBAR_WIDTH };
  return { map, sidebar, foot: below(area, map.height) };
}

function drawFoot(screen: Screen, foot: Area, text: string, isWarning = false): void {
  const style = { ...STYLES.strong, ...(isWarning && TONES.bad) };
  const lines = foot.height > 1 ? wrap(text, foot.width - 2).slice(0, foot.height) : [text];
  drawLines(
    screen,
    foot,
    lines.map((line) => [[line, style]]),
  );
}

function expeditionHelp({ words }: CardContext): ReturnType<Board['help']> {
  return {
    paragraphs: [...helpOf(words), words('help.marks')],
    hints: hintsOf([...EXPEDITION_HELP_KEYS, ...LOOKS_KEYS], words),
  };
}

/** Classic, and the main menu. */
export function classicBoard(context: CardContext): Board {
  const { modes, looks, t, words } = context;
  const { getState } = modes.classic;

  function hints(): KeyHint[] {
    const { menu, north, wait, lamp, drink } = BYOW_KEYS;
    // The bar already says that Escape opens the menu, which leaves room for more in any language.
    const keys = keysFor(getState()).filter((key) => key !== menu);
    const isWalking = keys.includes(north) && !getState().cursor;
    const isMainMenu = keys.includes(BYOW_KEYS.newGame);
    return [
      ...hintsOf(isMainMenu ? [EXPEDITION_KEYS.play] : [], words),
      ...hintsOf(isWalking ? [...keys, wait, lamp, drink, LOOK] : keys, t),
    ];
  }

  return {
    draw(screen, area, mouse) {
      const state = getState();
      const { shown, cursor } = state;
      if (!shown) return null;
      const { map, sidebar, foot } = split(area, 1);
      const scene = sceneOf(shown);
      const pick = drawMap(screen, map, { scene, look: looks.getState().look, cursor });
      const place = cursor ?? (mouse && pick(mouse));
      const pointed = place ? sceneCellAt(scene, place) : undefined;
      drawSidebar(screen, sidebar, { state, shown, scene, looks: looks.getState(), pointed }, t);
      drawFoot(screen, foot, promptOf(state, t).text);
      return { pick, targets: [] };
    },
    drawAroundCard(screen, area) {
      const state = getState();
      if (state.shown) drawStats(screen, area, state.shown, t);
      // A card hides the log, so its latest news takes the place of the prompt.
      drawFoot(
        screen,
        split(area, 1).foot,
        promptOf(state, t).text || (newsOf(state, t).at(-1) ?? ''),
      );
    },
    isAfterColon() {
      const { session } = getState();
      return session.screen === 'game' && session.afterColon;
    },
    hints,
    escapeLabel: () => (keysFor(getState()).includes(BYOW_KEYS.menu) ? t('game.menu') : undefined),
    // The main menu leads with Expedition, so its help does too.
    help: () =>
      getState().session.screen === 'menu'
        ? expeditionHelp(context)
        : {
            paragraphs: HELP_TOPICS.map((topic) => t(topic)),
            hints: hintsOf([...IN_GAME_KEYS, ...LOOKS_KEYS], t),
          },
  };
}

/** Expedition. */
export function expeditionBoard(context: CardContext): Board {
  const { modes, looks, words } = context;
  const { getState, type } = modes.expedition;

  function hints(): KeyHint[] {
    const { menu, use, wait, lantern, pack } = EXPEDITION_KEYS;
    const keys = expeditionKeysFor(getState()).filter((key) => key !== menu);
    return hintsOf(
      screenOf(getState()) === 'map' ? [...keys, use, wait, lantern, pack, LOOK] : keys,
      words,
    );
  }

  return {
    draw(screen, area, mouse) {
      const state = getState();
      const { shown, cursor } = state;
      if (!state.run || !shown) return null;
      const { map, sidebar, foot } = split(area, 2);
      const run = { ...state.run, state: shown };
      const scene = expeditionSceneOf(run);
      const pick = drawMap(screen, map, {
        scene,
        look: looks.getState().look,
        cursor,
        focus: state.aimFocus,
      });
      const pointed = cursor ?? (mouse && pick(mouse));
      const data = { state, run, scene, looks: looks.getState(), pointed, type };
      const targets = drawExpeditionSidebar(screen, sidebar, data, words);
      const { text, isWarning } = expeditionPromptOf(state, words);
      drawFoot(
        screen,
        foot,
        text || (offerOf(state, words).length > 0 ? words('offer.title') : ''),
        isWarning,
      );
      return { pick, targets };
    },
    drawAroundCard(screen, area) {
      const state = getState();
      const isUnsaved = state.events.some((event) => event.type === 'unsaved');
      drawFoot(
        screen,
        split(area, 1).foot,
        isUnsaved ? words('log.unsaved') : expeditionPromptOf(state, words).text,
      );
    },
    isAfterColon: () => getState().afterColon,
    hints,
    escapeLabel: () => (screenOf(getState()) === 'map' ? words('game.menu') : undefined),
    help: () => expeditionHelp(context),
  };
}
