import { ceilingOf } from '@sprout-arcade/byow-art';
import type { Position } from '@sprout-arcade/byow-core';
import type { Store } from '@sprout-arcade/play';
import { gridOf, pointOf, positionOf, type LooksState } from '@sprout-arcade/play/byow';
import { IMAGE_SIZE, type Point } from '@sprout-arcade/tile-renderer';
import { useMemo, useRef, type MouseEvent, type ReactNode } from 'react';
import { useViewport } from '../../shell/use-viewport.js';
import { followingScale, overviewScale } from './camera-scale.js';
import type { FloatingNumber } from './floating-number.js';
import { FloatingNumbers } from './floating-numbers.js';
import type { Figure, Floor } from './floor-scene.js';
import styles from './map.module.css';
import { Minimap } from './minimap.js';
import { cameraTarget, glanceAt, keepInView, turnRemaining } from './motion.js';
import { edgeBeyond, edgeTowards, type Edge } from './off-screen.js';
import { OffScreenMarkers } from './off-screen-markers.js';
import { useAnimationTick } from './use-animation-tick.js';
import { useEvents, type Eventful } from './use-events.js';
import { useMotion } from './use-motion.js';
import { usePointer } from './use-pointer.js';
import { ViewCanvas, type Locate, type Picker } from './view-canvas.js';

interface MapProps<State> {
  readonly floor: Floor;
  readonly looks: LooksState;
  /** Whether a menu lies over it. */
  readonly isCovered: boolean;
  /** Whether to zoom out and show the whole floor, where there is room. */
  readonly wantsOverview: boolean;
  /** Without one the map is a backdrop, with nothing laid over it. */
  readonly label?: string;
  /** The look key's cursor. The camera follows it, or in first person turns towards it. */
  readonly cursor: Position | null;
  /** While a seed is aimed: where at, and the place that the camera keeps in view with the player. */
  readonly aim?: { readonly at: Position; readonly focus: Position } | null;
  /** The point of the frame that the player is inspecting. */
  readonly inspected: Point | null;
  readonly onInspect: (cell: Point | null) => void;
  readonly onHover?: (at: Position) => void;
  readonly onChoose: (at: Position, click: MouseEvent) => void;
  readonly controller: Store<State>;
  readonly numbersOf: (state: State) => FloatingNumber[];
}

/** In CSS pixels: the foot of the map, where the prompt would hide a creature. */
const PROMPT_HEIGHT = 56;

/** The floor, in the chosen view, under a camera that follows the player. */
export function FloorMap<State extends Eventful>(props: MapProps<State>): ReactNode {
  const { floor, looks, label, cursor, aim, inspected, controller, numbersOf } = props;
  const { scene, draw } = floor;
  const aimFocus = aim?.focus;
  const { look, view } = looks;
  const box = useRef<HTMLDivElement>(null);
  const picker = useRef<Picker>(null);
  const viewport = useViewport(box);
  const overview =
    props.wantsOverview && view === 'topDown'
      ? overviewScale(viewport, gridOf(scene), devicePixelRatio)
      : null;
  // A whole floor takes too long to paint for sliding to be smooth.
  const [motion, lunge] = useMotion(floor, overview === null);
  const tick = useAnimationTick();
  const choose = (cell: Point, click: MouseEvent): void =>
    props.onChoose(positionOf(scene, cell), click);
  const pointer = usePointer(picker, props.onInspect, choose, (cell) =>
    props.onHover?.(positionOf(scene, cell)),
  );
  useEvents(controller, (state) => {
    pointer.clearLongPress();
    const blow = numbersOf(state).find(({ kind }) => kind === 'blow');
    if (blow) lunge(blow.at);
  });

  const frame = useMemo(() => draw({ places: motion.places, tick }), [draw, motion, tick]);
  const shot = useMemo(() => {
    const above = cursor ?? (aimFocus ? keepInView(motion.focus, aimFocus) : cameraTarget(motion));
    // An aim is faced squarely, since what is round it matters too.
    const glance = aimFocus ? glanceAt(scene, aimFocus, 0) : cursor && glanceAt(scene, cursor);
    return {
      view,
      focus: overview
        ? { x: (frame.cols - 1) / 2, y: (frame.rows - 1) / 2 }
        : pointOf(scene, view === 'firstPerson' ? motion.focus : above),
      heading: turnRemaining(motion, scene) / 4 + (glance ?? 0),
      ceiling: ceilingOf(look),
    };
  }, [view, overview, frame, scene, motion, cursor, aimFocus, look]);

  function overlay(locate: Locate): ReactNode {
    const size = {
      width: viewport.width / devicePixelRatio,
      height: viewport.height / devicePixelRatio - PROMPT_HEIGHT,
    };
    // First person cannot see the player's own cell, so the cursor is then at their feet.
    const feet = { x: size.width / 2, y: size.height - PROMPT_HEIGHT, pixel: 0 };
    const sight = cursor ?? aim?.at;
    const outline =
      view === 'firstPerson'
        ? sight && (locate(pointOf(scene, sight)) ?? feet)
        : inspected && locate(inspected);
    const edgeOf = (foe: Figure): Edge | null => {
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
        {!props.isCovered && <OffScreenMarkers foes={floor.foes} edgeOf={edgeOf} />}
        <FloatingNumbers
          controller={controller}
          numbersOf={numbersOf}
          locate={(at) => locate(pointOf(scene, at))}
        />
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
        {label && floor.isThreatened && <div className={styles.alarm} />}
      </div>
      {label && looks.hasMinimap && !overview && (
        <Minimap floor={floor} cursor={cursor} onChoose={choose} />
      )}
    </>
  );
}
