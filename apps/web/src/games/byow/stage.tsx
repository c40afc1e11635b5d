import { creaturesInSight, sceneCellAt, type Scene } from '@sprout-arcade/byow-core';
import { positionOf, type ByowState } from '@sprout-arcade/play/byow';
import type { Point } from '@sprout-arcade/tile-renderer';
import { useCallback, useState, type ReactNode } from 'react';

import { useStore } from '../../shell/use-store.js';
import type { Desk } from './desk.js';
import { Hud } from './hud.js';
import { Log } from './log.js';
import { FloorMap } from './map.js';
import { Pad } from './pad.js';
import styles from './stage.module.css';
import { Tools } from './tools.js';
import { useWording } from './use-wording.js';

interface StageProps {
  readonly state: ByowState;
  readonly scene: Scene;
  readonly desk: Desk;
  /** Whether a menu or an encounter lies over the map. */
  readonly isCovered: boolean;
  /** A screen that takes the place of the map and controls. */
  readonly children?: ReactNode;
}

/** The map, with the HUD and controls around it in a game. Behind the menus it is a backdrop. */
export function Stage({ state, scene, desk, isCovered, children }: StageProps): ReactNode {
  const t = useWording();
  const looks = useStore(desk.looks);
  const portrait = useStore(desk.portrait);
  const [asked, setAsked] = useState<Point | null>(null);
  const ask = useCallback(
    (cell: Point | null) =>
      setAsked((old) => (old?.x === cell?.x && old?.y === cell?.y ? old : cell)),
    [],
  );
  const { session, shown } = state;
  const { controller } = desk;
  const seed = session.screen === 'game' ? session.game.seed : null;

  return (
    <div className={styles.stage}>
      {shown && seed !== null && (
        <Hud
          shown={shown}
          seed={seed}
          look={looks.look}
          isCovered={isCovered}
          cell={asked ? sceneCellAt(scene, positionOf(scene, asked)) : undefined}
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
          asked={asked}
          onAsk={ask}
          controller={controller}
        />
        {shown && looks.view !== 'topDown' && (
          <p className={styles.view}>
            <strong>{t(`view.${looks.view}`)}</strong> {t(`view.${looks.view}-about`)}
          </p>
        )}
        {shown && !isCovered && <Log state={state} controller={controller} />}
      </div>
      {shown && (
        <div className={styles.controls} inert={isCovered}>
          <Pad controller={controller} />
          <Tools shown={shown} desk={desk} />
        </div>
      )}
      {children}
    </div>
  );
}
