import { sceneCellAt, type Creature, type Position, type Scene } from '@sprout-arcade/byow-core';
import {
  ceilingOf,
  drawGame,
  flankBeyond,
  flankTowards,
  gridOf,
  middleOf,
  pointOf,
  positionOf,
  swingOf,
  type ByowController,
  type Flank,
  type LooksState,
} from '@sprout-arcade/play/byow';
import { IMAGE_SIZE, type Point, type TileImage } from '@sprout-arcade/tile-renderer';
import { useMemo, useRef, type ReactNode } from 'react';
import { useViewport } from '../../shell/use-viewport.js';
import { Flanks } from './flanks.js';
import { followingScale, overviewScale } from './framing.js';
import styles from './map.module.css';
import { Minimap } from './minimap.js';
import { Remarks } from './remarks.js';
import { useBeat } from './use-beat.js';
import { useEvents } from './use-events.js';
import { useMotion } from './use-motion.js';
import { usePointer } from './use-pointer.js';
import { ViewCanvas, type Locate, type Picker } from './view-canvas.js';

interface MapProps {
  readonly scene: Scene;
  /** The creatures in sight, which a small screen or a narrow view may not reach. */
  readonly foes: readonly Creature[];
  readonly looks: LooksState;
  readonly portrait: TileImage | null;
  /** Whether to stand back and show the whole floor, where there is room. */
  readonly wantsOverview: boolean;
  /** Without one the map is a backdrop, with nothing laid over it. */
  readonly label?: string;
  /** Where the look key has got to. From above, the camera follows it. */
  readonly cursor: Position | null;
  /** The point of the frame that the player is asking about. */
  readonly asked: Point | null;
  readonly onAsk: (cell: Point | null) => void;
  readonly controller: ByowController;
}

/** In CSS pixels: the foot of the map, where the prompt would hide a creature. */
const PROMPT_HEIGHT = 56;

/** The floor, in the chosen view, under a camera that follows the player. */
export function FloorMap(props: MapProps): ReactNode {
  const { scene, looks, portrait, label, cursor, asked, controller } = props;
  const { look, view } = looks;
  const box = useRef<HTMLDivElement>(null);
  const picker = useRef<Picker>(null);
  const viewport = useViewport(box);
  const overview =
    props.wantsOverview && view === 'topDown'
      ? overviewScale(viewport, gridOf(scene), devicePixelRatio)
      : null;
  // A whole floor takes too long to paint for sliding to be smooth.
  const motion = useMotion(scene, controller, overview === null);
  const beat = useBeat();
  const walkTo = (cell: Point): void => controller.walkTo(positionOf(scene, cell));
  const pointer = usePointer(picker, props.onAsk, walkTo);
  useEvents(controller, pointer.forgetPress);

  const frame = useMemo(
    () => drawGame(scene, look, { motion, beat, portrait }),
    [scene, look, motion, beat, portrait],
  );
  const shot = useMemo(
    () => ({
      view,
      focus: overview
        ? { x: (frame.cols - 1) / 2, y: (frame.rows - 1) / 2 }
        : pointOf(scene, view === 'firstPerson' ? motion.focus : (cursor ?? middleOf(motion))),
      heading: swingOf(motion, scene) / 4,
      ceiling: ceilingOf(look),
    }),
    [view, overview, frame, scene, motion, cursor, look],
  );

  function overlay(locate: Locate): ReactNode {
    const outline = asked && view !== 'firstPerson' ? locate(asked) : null;
    const size = {
      width: viewport.width / devicePixelRatio,
      height: viewport.height / devicePixelRatio - PROMPT_HEIGHT,
    };
    const flankOf = (foe: Creature): Flank | null => {
      const at = locate(pointOf(scene, foe));
      return at ? flankBeyond(size, at) : flankTowards(scene, foe);
    };
    return (
      <>
        {outline && (
          <div
            className={styles.cursor}
            data-view={view}
            style={{ left: outline.x, top: outline.y, width: outline.pixel * IMAGE_SIZE }}
          />
        )}
        <Flanks foes={props.foes} flankOf={flankOf} />
        <Remarks controller={controller} locate={(at) => locate(pointOf(scene, at))} />
      </>
    );
  }

  return (
    <>
      <div ref={box} className={styles.map} {...(label ? pointer.handlers : {})}>
        <ViewCanvas
          frame={frame}
          shot={shot}
          viewport={viewport}
          scale={
            overview ??
            followingScale(viewport, view === 'firstPerson' ? 'near' : looks.zoom, devicePixelRatio)
          }
          label={label}
          picker={picker}
          onPainted={pointer.lookAgain}
        >
          {label ? overlay : undefined}
        </ViewCanvas>
        {label && sceneCellAt(scene, scene.focus)?.isThreatened && <div className={styles.alarm} />}
      </div>
      {label && looks.hasMinimap && !overview && (
        <Minimap scene={scene} look={look} onChoose={walkTo} />
      )}
    </>
  );
}
