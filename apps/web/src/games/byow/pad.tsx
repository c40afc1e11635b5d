import type { Direction } from '@sprout-arcade/byow-core';
import { byowMessages } from '@sprout-arcade/locales/byow';
import type { Store } from '@sprout-arcade/play';
import { BYOW_KEYS, PARTNER_KEYS, type ByowController } from '@sprout-arcade/play/byow';
import {
  ChevronDown,
  ChevronLeft,
  ChevronRight,
  ChevronUp,
  Hourglass,
  RotateCcw,
  RotateCw,
  Users,
} from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { guardBoard } from '../../shell/tap-guard.js';
import { useFrames } from '../../shell/use-frames.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './tools.module.css';
import { useEvents, type Eventful } from './use-events.js';

const ARROWS = [
  ['north', <ChevronUp key="north" />],
  ['west', <ChevronLeft key="west" />],
  ['south', <ChevronDown key="south" />],
  ['east', <ChevronRight key="east" />],
] as const;

const OTHERS = [
  ['wait', <Hourglass key="wait" />],
  ['turnLeft', <RotateCcw key="turnLeft" />],
  ['turnRight', <RotateCw key="turnRight" />],
] as const;

/** A held button repeats as a held key does. */
const FIRST_REPEAT_MS = 300;
const REPEAT_MS = 130;

interface PadProps {
  readonly controller: Store<Eventful> & Pick<ByowController, 'type'>;
  /** Whether there is a second player, whom the arrows can be handed to. */
  readonly hasPartner: boolean;
  /** Whether a menu, an encounter or an ending has taken over. */
  readonly isCovered: boolean;
}

/** Buttons to walk, wait and turn by, where there is a touch screen. */
export function Pad({ controller, hasPartner, isCovered }: PadProps): ReactNode {
  const t = useMessages(byowMessages);
  const [held, setHeld] = useState<Direction | null>(null);
  const [steersPartner, setSteersPartner] = useState(false);
  const waitMs = useRef(0);
  const walk = (direction: Direction): void =>
    controller.type(
      hasPartner && steersPartner ? [PARTNER_KEYS[direction]] : BYOW_KEYS[direction].intent,
    );

  useFrames(held !== null, (elapsedMs) => {
    waitMs.current -= elapsedMs;
    if (!held || waitMs.current > 0) return;
    waitMs.current = REPEAT_MS;
    walk(held);
  });
  // A thumb left on the button must not carry the player through a fight.
  useEvents(controller, ({ events }) => {
    if (events.some(({ type }) => type !== 'moved')) setHeld(null);
  });

  return (
    <div
      ref={isCovered ? undefined : guardBoard}
      className={styles.pad}
      onContextMenu={(event) => event.preventDefault()}
    >
      {ARROWS.map(([direction, icon]) => (
        <button
          key={direction}
          type="button"
          className={styles.arrow}
          style={{ gridArea: direction }}
          aria-label={t(`pad.${direction}`)}
          onPointerDown={() => {
            waitMs.current = FIRST_REPEAT_MS;
            setHeld(direction);
            walk(direction);
          }}
          onPointerUp={() => setHeld(null)}
          onPointerLeave={() => setHeld(null)}
          // The step may have ended the game, and a click would fall on whatever is now under the finger.
          onTouchEnd={(event) => event.preventDefault()}
          onClick={(event) => {
            // A keyboard or screen reader clicks with no pointer going down first.
            if (event.detail === 0) walk(direction);
          }}
        >
          {icon}
        </button>
      ))}
      {OTHERS.map(([name, icon]) => (
        <button
          key={name}
          type="button"
          className={styles.key}
          style={{ gridArea: name }}
          onClick={() => controller.type(BYOW_KEYS[name].intent)}
        >
          {icon}
          <span>{t(`tool.${name}`)}</span>
        </button>
      ))}
      {hasPartner && (
        <button
          type="button"
          className={styles.key}
          style={{ gridArea: 'partner' }}
          aria-pressed={steersPartner}
          onClick={() => setSteersPartner(!steersPartner)}
        >
          <Users />
          <span>{t('pad.partner')}</span>
        </button>
      )}
    </div>
  );
}
