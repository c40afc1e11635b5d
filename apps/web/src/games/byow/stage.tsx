import { drawMap, iconOf, spriteOf } from '@sprout-arcade/byow-art';
import {
  creaturesInSight,
  isLandmark,
  sceneCellAt,
  sceneOf,
  type State,
} from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import {
  BYOW_KEYS,
  describeCell,
  logOf,
  positionOf,
  promptOf,
  statsOf,
  type ByowState,
} from '@sprout-arcade/play/byow';
import { Compass, FlaskRound, Hand, Hourglass, Lightbulb, Menu, Search, Undo2 } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useStore } from '../../shell/use-store.js';
import { displayedState } from './displayed-state.js';
import { classicNumbersOf } from './floating-number.js';
import type { Floor } from './floor-scene.js';
import { Hud, type Reading } from './hud.js';
import { Log } from './log.js';
import { FloorMap } from './map.js';
import { Pad } from './pad.js';
import type { PageSession } from './page-session.js';
import { effectsOf } from './sound-effects.js';
import { StageLayout } from './stage-layout.js';
import { Tools, type Tool } from './tools.js';
import { useByowMessages } from './use-byow-messages.js';
import { useInspection } from './use-inspection.js';
import { useSound } from './use-sound.js';

interface StageProps {
  readonly state: ByowState;
  readonly page: PageSession;
  /** Whether a menu or an encounter lies over the map. */
  readonly isCovered: boolean;
  /** A screen that takes the place of the map and controls. */
  readonly children?: ReactNode;
}

/** Each tool's icon, in order. */
const ICONS = {
  explore: <Compass />,
  use: <Hand />,
  lamp: <Lightbulb />,
  drink: <FlaskRound />,
  wait: <Hourglass />,
  undo: <Undo2 />,
  look: <Search />,
  menu: <Menu />,
};

function toolsOf(t: ByowTranslate): Tool[] {
  return (Object.keys(ICONS) as (keyof typeof ICONS)[]).map((name) => ({
    binding: BYOW_KEYS[name],
    icon: ICONS[name],
    label: t(`tool.${name}`),
    title: t(BYOW_KEYS[name].label),
    isNotForTouch: name === 'wait' || name === 'look',
  }));
}

function readingsOf(shown: State, t: ByowTranslate): Reading[] {
  const share = shown.party.health / shown.party.maxHealth;
  return statsOf(shown, t).map((stat) => (stat.name === 'health' ? { ...stat, share } : stat));
}

/** Classic's map, with the HUD and controls around it in a game. Behind the menus it is a backdrop. */
export function Stage({ state, page, isCovered, children }: StageProps): ReactNode {
  const t = useByowMessages();
  const looks = useStore(page.looks);
  const portrait = useStore(page.portrait);
  const { look } = looks;
  const { session, shown, cursor, playback } = state;
  const controller = page.modes.classic;
  const displayed = useMemo(() => displayedState(state), [state]);
  const scene = useMemo(() => sceneOf(displayed), [displayed]);
  const floor = useMemo(
    (): Floor => ({
      scene,
      id: scene.world,
      draw: (moment) => drawMap(scene, look, { ...moment, portrait }),
      isLandmark: (tile) => isLandmark(tile as Parameters<typeof isLandmark>[0]),
      foes: creaturesInSight(displayed).map((foe) => ({ ...foe, image: spriteOf(foe.kind).image })),
      isThreatened: sceneCellAt(scene, scene.focus)?.isThreatened === true,
    }),
    [scene, displayed, look, portrait],
  );
  const [inspected, inspect] = useInspection(scene, cursor);
  const cell = inspected && sceneCellAt(scene, positionOf(scene, inspected));
  const seed = session.screen === 'game' ? session.game.seed : null;

  const isHunted = scene.creatures.some(({ mood }) => mood === 'hunting');
  const hasMusic = looks.hasMusic && shown?.ending === null;
  useSound(
    controller,
    ({ events }) => effectsOf(events),
    hasMusic ? { look, depth: scene.depth, isHunted } : null,
  );

  const hud = shown && seed !== null && (
    <Hud
      readings={readingsOf(shown, t)}
      seed={seed}
      isCovered={isCovered}
      subject={cell && { ...describeCell(cell, t), image: iconOf(cell.tile, look) }}
    />
  );
  const map = (
    <>
      <FloorMap
        floor={floor}
        isCovered={isCovered}
        looks={
          shown ? looks : { ...looks, view: session.screen === 'seed' ? 'topDown' : 'isometric' }
        }
        wantsOverview={shown?.showsAll ?? true}
        label={seed === null ? undefined : t('game.map', { seed })}
        cursor={cursor}
        inspected={inspected}
        onInspect={inspect}
        onChoose={controller.walkTo}
        controller={controller}
        numbersOf={classicNumbersOf}
      />
      {shown && !isCovered && (
        <Log
          lines={logOf(state, t)}
          prompt={promptOf(state, t)}
          playback={playback}
          onKeys={controller.type}
        />
      )}
    </>
  );
  const controls = shown && (
    <>
      <Pad controller={controller} hasPartner={shown.heroes.length > 1} isCovered={isCovered} />
      <Tools tools={toolsOf(t)} onKeys={controller.type} />
    </>
  );

  return (
    <StageLayout
      {...{ hud, map, controls, isCovered }}
      view={shown && looks.view}
      isReplaying={playback?.kind === 'replay'}
      hasCursor={cursor !== null}
    >
      {children}
    </StageLayout>
  );
}
