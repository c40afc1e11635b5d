import { ceilingOf, drawMap } from '@sprout-arcade/byow-art';
import { sceneCellAt, type Creature, type Position, type Scene } from '@sprout-arcade/byow-core';
import {
  gridOf,
  pointOf,
  positionOf,
  type ByowController,
  type LooksState,
} from '@sprout-arcade/play/byow';
import { IMAGE_SIZE, type Point, type TileImage } from '@sprout-arcade/tile-renderer';
import { useMemo, useRef, type ReactNode } from 'react';
import { useViewport } from '../../shell/use-viewport.js';
import { followingScale, overviewScale } from './camera-scale.js';
import { FloatingNumbers } from './floating-numbers.js';
import styles from './map.module.css';
import { Minimap } from './minimap.js';
import { cameraTarget, glanceAt, turnRemaining } from './motion.js';
import { edgeBeyond, edgeTowards, type Edge } from './off-screen.js';
import { OffScreenMarkers } from './off-screen-markers.js';
import { useAnimationTick } from './use-animation-tick.js';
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
  /** Whether to zoom out and show the whole floor, where there is room. */
  readonly wantsOverview: boolean;
  /** Without one the map is a backdrop, with nothing laid over it. */
  readonly label?: string;
  /** The look key's cursor. The camera follows it, or in first person turns towards it. */
  readonly cursor: Position | null;
  /** The point of the frame that the player is inspecting. */
  readonly inspected: Point | null;
  readonly onInspect: (cell: Point | null) => void;
  readonly controller: ByowController;
}

/** In CSS pixels: the foot of the map, where the prompt would hide a creature. */
const PROMPT_HEIGHT = 56;

/** The floor, in the chosen view, under a camera that follows the player. */
export function FloorMap(props: MapProps): ReactNode {
  const { scene, looks, portrait, label, cursor, inspected, controller } = props;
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
  const tick = useAnimationTick();
  const walkTo = (cell: Point): void => controller.walkTo(positionOf(scene, cell));
  const pointer = usePointer(picker, props.onInspect, walkTo);
  useEvents(controller, pointer.clearLongPress);

  const frame = useMemo(
    () => drawMap(scene, look, { places: motion.places, tick, portrait }),
    [scene, look, motion, tick, portrait],
  );
  const shot = useMemo(
    () => ({
      view,
      focus: overview
        ? { x: (frame.cols - 1) / 2, y: (frame.rows - 1) / 2 }
        : pointOf(scene, view === 'firstPerson' ? motion.focus : (cursor ?? cameraTarget(motion))),
      heading: turnRemaining(motion, scene) / 4 + (cursor ? glanceAt(scene, cursor) : 0),
      ceiling: ceilingOf(look),
    }),
    [view, overview, frame, scene, motion, cursor, look],
  );

  function overlay(locate: Locate): ReactNode {
    const size = {
      width: viewport.width / devicePixelRatio,
      height: viewport.height / devicePixelRatio - PROMPT_HEIGHT,
    };
    // First person cannot see the player's own cell, so the cursor is then at their feet.
    const feet = { x: size.width / 2, y: size.height - PROMPT_HEIGHT, pixel: 0 };
    const outline =
      view === 'firstPerson'
        ? cursor && (locate(pointOf(scene, cursor)) ?? feet)
        : inspected && locate(inspected);
    const edgeOf = (foe: Creature): Edge | null => {
      const at = locate(pointOf(scene, foe));
      return at ? edgeBeyond(size, at) : edgeTowards(scene, foe);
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
        <OffScreenMarkers foes={props.foes} edgeOf={edgeOf} />
        <FloatingNumbers controller={controller} locate={(at) => locate(pointOf(scene, at))} />
      </>
    );
  }

  return (
    <>
      <div
        ref={box}
        className={styles.map}
        data-board={label && ''}
        {...(label ? pointer.handlers : {})}
      >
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
          onPainted={pointer.refreshHover}
        >
          {label ? overlay : undefined}
        </ViewCanvas>
        {label && sceneCellAt(scene, scene.focus)?.isThreatened && <div className={styles.alarm} />}
      </div>
      {label && looks.hasMinimap && !overview && (
        <Minimap scene={scene} look={look} cursor={cursor} onChoose={walkTo} />
      )}
    </>
  );
}
