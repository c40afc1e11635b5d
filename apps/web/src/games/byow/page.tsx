import { IN_GAME_KEYS, keysFor, LOOK_KEYS, panelOf } from '@sprout-arcade/play/byow';
import {
  EXPEDITION_HELP_KEYS,
  EXPEDITION_KEYS,
  expeditionKeysFor,
  expeditionPanelOf,
  screenOf,
  withExpeditionItems,
} from '@sprout-arcade/play/byow/expedition';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router';
import { GameFrame } from '../../shell/game-frame.js';
import { useFrames } from '../../shell/use-frames.js';
import { useKeys } from '../../shell/use-keys.js';
import { useRefresh } from '../../shell/use-refresh.js';
import { useStore } from '../../shell/use-store.js';
import { announce } from './announce.js';
import { Encounter, ENCOUNTER_PICTURES } from './encounter.js';
import { announceExpedition } from './expedition/announce.js';
import { Share, useSharedRun } from './expedition/share.js';
import { ExpeditionStage } from './expedition/stage.js';
import { Help } from './help.js';
import { openPageSession } from './page-session.js';
import { MenuPanel } from './panels.js';
import { SeedPanel } from './seed-panel.js';
import { Settings } from './settings.js';
import { Stage } from './stage.js';
import { useByowMessages, useExpeditionMessages } from './use-byow-messages.js';
import { useSaveKeys } from './use-save-keys.js';

/** Build Your Own World. Classic has the screen, main menu included, until Expedition takes it. */
export default function ByowPage(): ReactNode {
  const classicWords = useByowMessages();
  const words = useExpeditionMessages();
  const location = useLocation();
  const [page] = useState(() => openPageSession({ continues: location.state === 'continue' }));
  const { modes } = page;
  const classic = useStore(modes.classic);
  const expedition = useStore(modes.expedition);
  const { look } = useStore(page.looks);
  const { session } = classic;
  const screen = screenOf(expedition);
  const isClassic = screen === 'away';

  useKeys(page.press);
  useSaveKeys(modes);
  useSharedRun(modes.expedition);
  useRefresh(modes.refresh);
  useFrames(classic.playback !== null, modes.classic.advance);
  useFrames(expedition.playback !== null, modes.expedition.advance);
  if (session.screen === 'closed' || expedition.isClosed) return <Navigate to="/" />;

  const ownPanel = isClassic ? panelOf(classic, classicWords) : null;
  const classicPanel =
    ownPanel?.kind === 'menu' ? withExpeditionItems(ownPanel, expedition, words) : ownPanel;
  const panel = classicPanel ?? expeditionPanelOf(expedition, words);
  const room = classicPanel && ENCOUNTER_PICTURES[classicPanel.kind];
  const isCovered = panel !== null || screen === 'seed';
  const { run, shown } = expedition;
  // The main menu leads with Expedition, so its help does too.
  const explainsClassic = isClassic && session.screen !== 'menu';

  return (
    <GameFrame
      game="byow"
      keys={
        isClassic
          ? [...(panel?.kind === 'menu' ? [EXPEDITION_KEYS.play] : []), ...keysFor(classic)]
          : expeditionKeysFor(expedition)
      }
      allKeys={[
        ...(explainsClassic ? IN_GAME_KEYS : EXPEDITION_HELP_KEYS),
        ...Object.values(LOOK_KEYS),
      ]}
      labelOf={words}
      announcement={
        isClassic
          ? announce(classic, classicWords, classicPanel)
          : announceExpedition(expedition, words)
      }
      settings={<Settings page={page} />}
      help={<Help isClassic={explainsClassic} />}
    >
      {run && shown ? (
        <ExpeditionStage
          state={expedition}
          latest={run}
          shown={shown}
          page={page}
          isCovered={isCovered}
        />
      ) : (
        <Stage state={classic} page={page} isCovered={isCovered}>
          {classicPanel && room && (
            <Encounter panel={classicPanel} room={room} look={look} controller={modes.classic} />
          )}
        </Stage>
      )}
      {isClassic && session.screen === 'seed' && (
        <SeedPanel digits={session.digits} events={classic.events} controller={modes.classic} />
      )}
      {screen === 'seed' && <SeedPanel {...expedition} controller={modes.expedition} />}
      {panel && !room && (
        <MenuPanel key={panel.kind} panel={panel} page={page}>
          {screen === 'share' && expedition.run && <Share run={expedition.run} />}
        </MenuPanel>
      )}
    </GameFrame>
  );
}
