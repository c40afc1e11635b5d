import { hasByowSave } from '@sprout-arcade/play/byow';
import type { ReactNode } from 'react';
import { host } from '../../shell/host.js';
import { Showcase } from './showcase.js';

/** Whether there is a game to carry on. */
export function canContinue(): boolean {
  return hasByowSave(host);
}

/** A lamplit corner of a world. */
export default function ByowPreview(): ReactNode {
  return <Showcase name="cover" look="cellar" />;
}
