import type { Direction } from '@sprout-arcade/byow-core';
import { BYOW_KEYS, byowMessages, type ByowController } from '@sprout-arcade/play/byow';
import { ChevronDown, ChevronLeft, ChevronRight, ChevronUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useFrames } from '../../shell/use-frames.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './pad.module.css';

const ARROWS = [
  ['north', <ChevronUp key="north" />],
  ['west', <ChevronLeft key="west" />],
  ['south', <ChevronDown key="south" />],
  ['east', <ChevronRight key="east" />],
] as const;

/** A held button repeats as a held key does. */
const FIRST_REPEAT_MS = 300;
const REPEAT_MS = 100;

/** Buttons to walk by, where there is a touch screen. */
export function Pad({ controller }: { readonly controller: ByowController }): ReactNode {
  const t = useMessages(byowMessages);
  const [held, setHeld] = useState<Direction | null>(null);
  const waitMs = useRef(0);
  const walk = (direction: Direction): void => controller.type(BYOW_KEYS[direction].intent);

  useFrames(held !== null, (elapsedMs) => {
    waitMs.current -= elapsedMs;
    if (!held || waitMs.current > 0) return;
    waitMs.current = REPEAT_MS;
    walk(held);
  });

  return (
    <div className={styles.pad} onContextMenu={(event) => event.preventDefault()}>
      {ARROWS.map(([direction, icon]) => (
        <Button
          key={direction}
          style={{ gridArea: direction }}
          aria-label={t(`game.${direction}`)}
          onPointerDown={() => {
            waitMs.current = FIRST_REPEAT_MS;
            setHeld(direction);
            walk(direction);
          }}
          onPointerUp={() => setHeld(null)}
          onPointerLeave={() => setHeld(null)}
          onClick={(event) => {
            // A keyboard or screen reader clicks with no pointer going down first.
            if (event.detail === 0) walk(direction);
          }}
        >
          {icon}
        </Button>
      ))}
    </div>
  );
}
