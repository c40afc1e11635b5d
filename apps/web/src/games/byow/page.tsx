import { sceneOf } from '@sprout-arcade/byow-core';
import { IN_GAME_KEYS, keysFor, LOOK_KEYS, panelOf } from '@sprout-arcade/play/byow';
import { useMemo, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { GameFrame } from '../../shell/game-frame.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useRefresh } from '../../shell/use-refresh.js';
import { useStore } from '../../shell/use-store.js';
import { announce } from './announce.js';
import { displayedState } from './displayed-state.js';
import { Encounter, ENCOUNTER_PICTURES } from './encounter.js';
import { Help } from './help.js';
import { openPageSession } from './page-session.js';
import { MenuPanel } from './panels.js';
import { SeedPanel } from './seed-panel.js';
import { Settings } from './settings.js';
import { Stage } from './stage.js';
import { useByowMessages } from './use-byow-messages.js';
import { useSaveKeys } from './use-save-keys.js';
import { useSound } from './use-sound.js';

const ALL_KEYS = [...IN_GAME_KEYS, ...Object.values(LOOK_KEYS)];

/** Build Your Own World. */
export default function ByowPage(): ReactNode {
  const t = useByowMessages();
  const location = useLocation();
  const [page] = useState(() => openPageSession({ continues: location.state === 'continue' }));
  const { controller } = page;
  const state = useStore(controller);
  const { look, hasMusic } = useStore(page.looks);
  const { session } = state;
  const shown = useMemo(() => displayedState(state), [state]);
  const scene = useMemo(() => sceneOf(shown), [shown]);
  const panel = panelOf(state, t);
  const room = panel && ENCOUNTER_PICTURES[panel.kind];

  const isHunted = scene.creatures.some(({ mood }) => mood === 'hunting');
  const isUnderWay = state.shown?.ending === null;
  useSound(controller, hasMusic && isUnderWay ? { look, depth: scene.depth, isHunted } : null);
  useKeys(page.press);
  useSaveKeys(controller);
  useRefresh(controller.refresh);
  useFrames(state.playback !== null, controller.advance);

  if (session.screen === 'closed') return <Navigate to="/" />;
  return (
    <GameFrame
      game="byow"
      keys={keysFor(state)}
      allKeys={ALL_KEYS}
      labelOf={t}
      announcement={announce(state, t)}
      settings={<Settings page={page} />}
      help={<Help />}
    >
      <Stage state={state} scene={scene} page={page} isCovered={panel !== null}>
        {panel && room && (
          <Encounter panel={panel} room={room} look={look} controller={controller} />
        )}
      </Stage>
      {session.screen === 'seed' && (
        <SeedPanel digits={session.digits} state={state} controller={controller} />
      )}
      {panel && !room && <MenuPanel key={panel.kind} panel={panel} page={page} />}
    </GameFrame>
  );
}
