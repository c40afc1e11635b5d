import { roomMessages } from '@sprout-arcade/locales/room';
import {
  problemText,
  roomTable,
  stageOf,
  watchingText,
  type RoomState,
} from '@sprout-arcade/play/dobble/room';
import type { ReactNode } from 'react';
import { useMessages } from '../../../shell/use-messages.js';
import { Backdrop } from '../backdrop.js';
import { Board } from '../board.js';
import { useFaces } from '../use-faces.js';
import { useSounds } from '../use-sounds.js';
import { Countdown } from './countdown.js';
import { deckOf } from './deck-of.js';
import type { Inside } from './inside.js';
import { Lobby } from './lobby.js';
import { Result } from './result.js';
import styles from './room.module.css';

/** A room, from its lobby to its podium. */
export function Room({ state, ...inside }: Inside & { readonly state: RoomState }): ReactNode {
  const { sight, id, dispatch } = inside;
  const { symbols } = sight.view.settings;
  const t = useMessages(roomMessages);
  // Loaded while the room waits, so that nobody starts a game behind the rest.
  const faces = useFaces(
    deckOf(symbols),
    'words' in symbols ? (symbol) => ({ name: symbols.words[symbol] ?? '' }) : undefined,
  );
  const stage = stageOf(sight);
  const table = roomTable(sight, id);
  useSounds(table);

  return (
    <>
      <Board table={stage === 'playing' ? table : null} faces={faces} dispatch={dispatch}>
        {table?.local.length === 0 && (
          <p className={styles.aside}>{watchingText(sight.view, id, t)}</p>
        )}
      </Board>
      {(stage === 'countdown' || stage === 'podium') && <Backdrop />}
      {stage === 'lobby' && <Lobby {...inside} />}
      {stage === 'countdown' && <Countdown sight={sight} />}
      {stage === 'podium' && table && <Result {...inside} table={table} />}
      <p className={styles.banner} role="alert">
        {state.link === 'up' || state.problem === 'version'
          ? problemText(state.problem, t)
          : t('link.lost')}
      </p>
    </>
  );
}
