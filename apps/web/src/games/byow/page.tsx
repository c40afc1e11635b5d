import { isWon } from '@sprout-arcade/byow-core';
import {
  announce,
  BYOW_KEYS,
  byowMessages,
  createByowController,
  keysFor,
} from '@sprout-arcade/play/byow';
import { useState, type ReactNode } from 'react';
import { Navigate } from 'react-router';
import { GameFrame } from '../../shell/game-frame.js';
import { host } from '../../shell/host.js';
import { useKeys } from '../../shell/use-keys.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { MenuPanel, WonPanel } from './panels.js';
import { SaveFiles } from './save-files.js';
import { SeedPanel } from './seed-panel.js';
import { Stage } from './stage.js';

/** Build Your Own World. */
export default function ByowPage(): ReactNode {
  const t = useMessages(byowMessages);
  const [controller] = useState(() => createByowController(host));
  const state = useStore(controller);
  const { session } = state;
  useKeys(controller.press);

  if (session.screen === 'closed') return <Navigate to="/" />;
  return (
    <GameFrame
      game="byow"
      keys={keysFor(session)}
      allKeys={Object.values(BYOW_KEYS)}
      labelOf={t}
      announcement={announce(state, t)}
      settings={
        <SaveFiles
          game={session.screen === 'game' ? session.game : state.saved}
          controller={controller}
        />
      }
      help={
        <>
          <p>{t('help.goal')}</p>
          <p>{t('help.look')}</p>
          <p>{t('help.save')}</p>
        </>
      }
    >
      <Stage state={state} controller={controller} />
      {session.screen === 'menu' && <MenuPanel saved={state.saved} controller={controller} />}
      {session.screen === 'seed' && (
        <SeedPanel digits={session.digits} state={state} controller={controller} />
      )}
      {session.screen === 'game' && isWon(session.game) && (
        <WonPanel game={session.game} controller={controller} />
      )}
    </GameFrame>
  );
}
