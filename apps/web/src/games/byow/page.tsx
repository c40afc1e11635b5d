import { sceneOf } from '@sprout-arcade/byow-core';
import {
  announce,
  IN_GAME_KEYS,
  keysFor,
  LOOK_KEYS,
  panelOf,
  stateOnShow,
} from '@sprout-arcade/play/byow';
import { useMemo, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { GameFrame } from '../../shell/game-frame.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useStore } from '../../shell/use-store.js';
import { openDesk } from './desk.js';
import { Encounter, ROOMS } from './encounter.js';
import { Help } from './help.js';
import { MenuPanel } from './panels.js';
import { SeedPanel } from './seed-panel.js';
import { Settings } from './settings.js';
import { Stage } from './stage.js';
import { useSaveKeys } from './use-save-keys.js';
import { useSound } from './use-sound.js';
import { useWording } from './use-wording.js';

const ALL_KEYS = [...IN_GAME_KEYS, ...Object.values(LOOK_KEYS)];

/** Build Your Own World. */
export default function ByowPage(): ReactNode {
  const t = useWording();
  const location = useLocation();
  const [desk] = useState(() => openDesk({ continues: location.state === 'continue' }));
  const { controller } = desk;
  const state = useStore(controller);
  const { look, hasMusic } = useStore(desk.looks);
  const { session } = state;
  const shown = useMemo(() => stateOnShow(state), [state]);
  const scene = useMemo(() => sceneOf(shown), [shown]);
  const panel = panelOf(state, t);
  const room = panel && ROOMS[panel.kind];

  const isHunted = scene.creatures.some(({ mood }) => mood === 'hunting');
  const isUnderWay = state.shown?.ending === null;
  useSound(controller, hasMusic && isUnderWay ? { look, depth: scene.depth, isHunted } : null);
  useKeys(desk.press);
  useSaveKeys(controller);
  useFrames(state.playback !== null, controller.advance);

  if (session.screen === 'closed') return <Navigate to="/" />;
  return (
    <GameFrame
      game="byow"
      keys={keysFor(state)}
      allKeys={ALL_KEYS}
      labelOf={t}
      announcement={announce(state, t)}
      settings={<Settings desk={desk} />}
      help={<Help />}
    >
      <Stage state={state} scene={scene} desk={desk} isCovered={panel !== null}>
        {panel && room && (
          <Encounter panel={panel} room={room} look={look} controller={controller} />
        )}
      </Stage>
      {session.screen === 'seed' && (
        <SeedPanel digits={session.digits} state={state} controller={controller} />
      )}
      {panel && !room && <MenuPanel key={panel.kind} panel={panel} controller={controller} />}
    </GameFrame>
  );
}
