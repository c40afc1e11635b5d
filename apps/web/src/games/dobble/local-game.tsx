import { PICTURE_SET_SIZES } from '@sprout-arcade/dobble-print';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import {
  allKeysOf,
  announce,
  createDobble,
  deckSources,
  hasChoice,
  keysOf,
  localSeats,
  localTable,
  MAX_PEOPLE,
  seatCount,
  waitingNext,
  type DobbleController,
  type DobbleOptions,
} from '@sprout-arcade/play/dobble';
import { Pause } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import type { PlayableDeck } from '../../maker/home-made-deck.js';
import { Button } from '../../shell/button.js';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { useRefresh } from '../../shell/use-refresh.js';
import { useStore } from '../../shell/use-store.js';
import { Backdrop } from './backdrop.js';
import { Board } from './board.js';
import { Help } from './help.js';
import { cardWidth, createWidthCheck } from './layout/legibility.js';
import { Scoreboard } from './scoreboard.js';
import { StartScreen } from './start-screen.js';
import { StoppedScreen } from './stopped-screen.js';
import { Turns } from './turns.js';
import { useFaces } from './use-faces.js';
import { useSounds } from './use-sounds.js';

interface LocalGameProps {
  readonly own: PlayableDeck | null;
  /** Whether the address asks for the home-made deck. */
  readonly wantsOwn: boolean;
}

const PEOPLE_AT_A_KEYBOARD = 2;

function openGame({ own, wantsOwn }: LocalGameProps): DobbleController {
  const widthFor = createWidthCheck(own?.symbols ?? []);
  function isLegible(options: DobbleOptions): boolean {
    const people = localSeats(options).length;
    const seating = { people, hasChoice: hasChoice(options.way, seatCount(options)) };
    return (
      widthFor(options.perCard) <= cardWidth({ width: innerWidth, height: innerHeight }, seating)
    );
  }
  const limits = {
    isLegible,
    decks: deckSources(PICTURE_SET_SIZES, own),
    maxPeople: navigator.maxTouchPoints > 0 ? MAX_PEOPLE : PEOPLE_AT_A_KEYBOARD,
  };
  return createDobble(host, limits, own && wantsOwn ? 'home-made' : undefined);
}

/** One Match on this device: against the clock, bots or friends. */
export function LocalGame(props: LocalGameProps): ReactNode {
  const t = useMessages(dobbleMessages);
  const [controller] = useState(() => openGame(props));
  const { dispatch } = controller;
  const state = useStore(controller);
  const { phase, setup } = state;
  const faces = useFaces(setup.options.deck, props.own ?? 'failed');
  const table = localTable(state, t);
  const isPlaying = phase === 'playing';
  const own = setup.options.deck === 'home-made' ? props.own?.symbols : undefined;
  const turns = own && !isPlaying && (
    <Turns symbols={own} waiting={waitingNext(setup, state.game)} />
  );
  const pause = (): void => dispatch({ type: 'pause' });

  useFrames(isPlaying && typeof faces === 'object', controller.advance);
  // A key held down would go on to pick from the next card.
  useKeys((key, event) => !event.repeat && controller.press(key));
  useSounds(table);
  useRefresh(controller.refresh);
  // Pausing saves the clock, for a player who leaves for another page.
  useEffect(() => () => dispatch({ type: 'pause' }), [dispatch]);

  return (
    <GameFrame
      game="dobble"
      keys={keysOf(state)}
      allKeys={allKeysOf(state)}
      labelOf={t}
      announcement={announce(state, t)}
      onCovered={pause}
      actions={
        isPlaying && (
          <Button look="icon" aria-label={t('keys.pause')} title={t('keys.pause')} onClick={pause}>
            <Pause />
          </Button>
        )
      }
      help={<Help deck={setup.options.deck} />}
    >
      <Board table={isPlaying ? table : null} faces={faces} dispatch={dispatch}>
        {setup.options.company === 'alone' && <Scoreboard state={state} />}
      </Board>
      {!isPlaying && <Backdrop />}
      {phase === 'ready' && (
        <StartScreen
          state={state}
          lacksOwn={props.wantsOwn && !setup.choices.deck.includes('home-made')}
          pair={own?.find((sides) => sides.length > 1)}
          dispatch={dispatch}
        >
          {turns}
        </StartScreen>
      )}
      {(phase === 'paused' || phase === 'finished') && (
        <StoppedScreen state={state} dispatch={dispatch}>
          {turns}
        </StoppedScreen>
      )}
    </GameFrame>
  );
}
