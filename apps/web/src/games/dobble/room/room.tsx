import { arcadeMessages, findIntent } from '@sprout-arcade/play';
import { dobbleMessages, tableKeys } from '@sprout-arcade/play/dobble';
import {
  announceRoom,
  hostKeys,
  problemText,
  roomMessages,
  roomSeating,
  spacedCode,
  stageOf,
  type RoomState,
} from '@sprout-arcade/play/dobble/room';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { GameFrame } from '../../../shell/game-frame.js';
import { useKeys } from '../../../shell/use-keys.js';
import { useMessages } from '../../../shell/use-messages.js';
import { Help } from '../help.js';
import page from '../page.module.css';
import { Table } from '../table.js';
import { useFaces } from '../use-faces.js';
import { useSounds } from '../use-sounds.js';
import { deckOf, type Inside } from './inside.js';
import { Lobby } from './lobby.js';
import { People } from './people.js';
import styles from './room.module.css';
import { Countdown, Result } from './screens.js';

/** A room, from its lobby to its podium. */
export function Room({ state, ...inside }: Inside & { readonly state: RoomState }): ReactNode {
  const { sight, id, dispatch } = inside;
  const { view, table, outcome, now } = sight;
  const { symbols } = view.settings;
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const tArcade = useMessages(arcadeMessages);
  const [isListing, setIsListing] = useState(false);
  // Loaded while the room waits, so that nobody starts a game behind the rest.
  const faces = useFaces(
    deckOf(symbols),
    'words' in symbols ? (symbol) => ({ name: symbols.words[symbol] ?? '' }) : undefined,
  );
  const isLoaded = typeof faces === 'object';
  const stage = stageOf(sight);
  const seating = roomSeating(view, id);
  const isPlaying = stage === 'playing' && table !== null;
  const isWatcher = view.members.some((member) => member.id === id && member.role === 'watcher');

  useSounds(outcome, seating.local, stage === 'podium');
  useKeys((key, { repeat }) => {
    const intent = repeat ? undefined : findIntent(hostKeys(sight, id), key);
    if (intent) dispatch(intent);
    return intent !== undefined;
  });

  return (
    <GameFrame
      game="dobble"
      keys={isPlaying ? tableKeys(table, seating.local) : hostKeys(sight, id)}
      labelOf={tGame}
      announcement={announceRoom(sight, id, t, tGame)}
      help={<Help credit={isLoaded ? faces.credit : undefined} />}
      actions={
        stage !== 'lobby' && (
          <Button
            look="icon"
            aria-label={t('people.open')}
            title={t('people.open')}
            onClick={() => setIsListing(true)}
          >
            <Users />
          </Button>
        )
      }
    >
      {stage === 'lobby' && <Lobby {...inside} />}
      {stage === 'countdown' && <Countdown sight={sight} />}
      {stage === 'podium' && <Result {...inside} />}
      {isPlaying && isLoaded && (
        <div className={page.page}>
          {seating.local.length === 0 && (
            <p className={styles.aside}>{t(isWatcher ? 'game.watching' : 'game.next')}</p>
          )}
          <Table
            {...seating}
            view={table}
            faceOf={faces.faceOf}
            outcome={outcome}
            now={now}
            onClaim={(claim) => dispatch({ type: 'claim', claim })}
          />
        </div>
      )}
      {isPlaying && !isLoaded && (
        <p className={page.waiting}>
          {faces === 'failed' ? tGame('deck.failed') : tArcade('arcade.loading')}
        </p>
      )}
      <p className={styles.banner} role="alert">
        {state.link === 'up' || state.problem === 'version'
          ? problemText(state.problem, t)
          : t('link.lost')}
      </p>
      {isListing && (
        <Dialog
          title={t('people.title', { code: spacedCode(view.code) })}
          onClose={() => setIsListing(false)}
        >
          <People {...inside} onDone={() => setIsListing(false)} />
        </Dialog>
      )}
    </GameFrame>
  );
}
