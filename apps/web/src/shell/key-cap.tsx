import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { keyName } from '@sprout-arcade/play';
import type { ReactNode } from 'react';
import { useMessages } from './use-messages.js';

interface KeyCapProps {
  readonly caption: string;
  /** For a cap inside a control, whose name it would only clutter. */
  readonly isDecoration?: boolean;
}

/** A key, named in the player's language. */
export function KeyCap({ caption, isDecoration }: KeyCapProps): ReactNode {
  return <kbd aria-hidden={isDecoration}>{keyName(caption, useMessages(arcadeMessages))}</kbd>;
}
