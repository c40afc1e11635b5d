import { creaturesInSight, sceneCellAt, type Scene } from '@sprout-arcade/byow-core';
import { pointOf, positionOf, type ByowState } from '@sprout-arcade/play/byow';
import type { Point } from '@sprout-arcade/tile-renderer';
import { useCallback, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { focusBoard } from '../../shell/focus.js';
import { useStore } from '../../shell/use-store.js';
import { Hud } from './hud.js';
import { Log } from './log.js';
import { FloorMap } from './map.js';
import { Pad } from './pad.js';
import type { PageSession } from './page-session.js';
import styles from './stage.module.css';
import { Tools } from './tools.js';
import { useByowMessages } from './use-byow-messages.js';

interface StageProps {
  readonly state: ByowState;
  readonly scene: Scene;
  readonly page: PageSession;
  /** Whether a menu or an encounter lies over the map. */
  readonly isCovered: boolean;
  /** A screen that takes the place of the map and controls. */
  readonly children?: ReactNode;
}

/** The map, with the HUD and controls around it in a game. Behind the menus it is a backdrop. */
export function Stage({ state, scene, page, isCovered, children }: StageProps): ReactNode {
  const t = useByowMessages();
  const looks = useStore(page.looks);
  const portrait = useStore(page.portrait);
  const [pointed, setPointed] = useState<Point | null>(null);
  const inspect = useCallback(
    (cell: Point | null) =>
      setPointed((old) => (old?.x === cell?.x && old?.y === cell?.y ? old : cell)),
    [],
  );
  const { session, shown } = state;
  const cursor = state.cursor && pointOf(scene, state.cursor);
  const inspected = cursor ?? pointed;
  const { controller } = page;
  const seed = session.screen === 'game' ? session.game.seed : null;
  const isOutOfReach = isCovered || state.playback?.kind === 'replay';

  // A tool must not keep the focus once it is inert, nor take the Enter that walks to the cursor.
  const controls = useRef<HTMLDivElement>(null);
  const needsKeys = isOutOfReach || cursor !== null;
  useLayoutEffect(() => {
    if (needsKeys && controls.current?.contains(document.activeElement)) focusBoard();
  }, [needsKeys]);

  return (
    <div className={styles.stage}>
      {shown && seed !== null && (
        <Hud
          shown={shown}
          seed={seed}
          look={looks.look}
          isCovered={isCovered}
          cell={inspected ? sceneCellAt(scene, positionOf(scene, inspected)) : undefined}
        />
      )}
      <div className={styles.map} inert={isCovered}>
        <FloorMap
          scene={scene}
          foes={shown && !isCovered ? creaturesInSight(shown) : []}
          looks={
            shown ? looks : { ...looks, view: session.screen === 'seed' ? 'topDown' : 'isometric' }
          }
          portrait={portrait}
          wantsOverview={shown?.showsAll ?? true}
          label={seed === null ? undefined : t('game.map', { seed })}
          cursor={state.cursor}
          inspected={inspected}
          onInspect={inspect}
          controller={controller}
        />
        {shown && looks.view !== 'topDown' && (
          <p className={styles.view}>
            <strong>{t(`view.${looks.view}`)}</strong> <span>{t(`view.${looks.view}-about`)}</span>
          </p>
        )}
        {shown && !isCovered && <Log state={state} controller={controller} />}
      </div>
      {shown && (
        <div ref={controls} className={styles.controls} inert={isOutOfReach}>
          <Pad controller={controller} hasPartner={shown.heroes.length > 1} isCovered={isCovered} />
          <Tools controller={controller} />
        </div>
      )}
      {children}
    </div>
  );
}
