import { snakeMessages } from '@sprout-arcade/locales/snake';
import { sideColour } from '@sprout-arcade/play/snake';
import { Direction } from '@sprout-arcade/snake-core';
import { cssColour } from '@sprout-arcade/tile-renderer';
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './controls.module.css';

const ARROWS = [
  { direction: Direction.UP, icon: <ArrowUp />, area: 'up' },
  { direction: Direction.LEFT, icon: <ArrowLeft />, area: 'left' },
  { direction: Direction.RIGHT, icon: <ArrowRight />, area: 'right' },
  { direction: Direction.DOWN, icon: <ArrowDown />, area: 'down' },
];

interface DirectionPadProps {
  readonly label: string;
  /** The snake that it steers, where two people play. */
  readonly snake?: number;
  readonly disabled: boolean;
  readonly onTurn: (direction: Direction) => void;
}

/** Four buttons for a touch screen. They act as the finger lands, since a click comes too late. */
export function DirectionPad({ label, snake, disabled, onTurn }: DirectionPadProps): ReactNode {
  const t = useMessages(snakeMessages);
  const tint = {
    '--tint': snake === undefined ? null : cssColour(sideColour(snake)),
  } as CSSProperties;
  return (
    <div className={styles.pad} role="group" aria-label={label} data-snake={snake} style={tint}>
      {ARROWS.map(({ direction, icon, area }) => (
        <Button
          key={area}
          style={{ gridArea: area }}
          aria-label={t(`direction.${direction}`)}
          disabled={disabled}
          onPointerDown={() => onTurn(direction)}
          onClick={({ detail }) => {
            // A keyboard or screen reader clicks with no pointer.
            if (detail === 0) onTurn(direction);
          }}
        >
          {icon}
        </Button>
      ))}
    </div>
  );
}
