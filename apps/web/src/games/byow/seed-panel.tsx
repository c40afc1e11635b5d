import { byowMessages } from '@sprout-arcade/locales/byow';
import { shortcutOf } from '@sprout-arcade/play';
import {
  BYOW_KEYS,
  seedProblem,
  type ByowBinding,
  type ByowController,
  type ByowState,
} from '@sprout-arcade/play/byow';
import { Delete, Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import styles from './seed-panel.module.css';

interface SeedPanelProps {
  readonly digits: string;
  readonly state: ByowState;
  readonly controller: ByowController;
}

/** The seed as typed, and a keypad for those without a keyboard. */
export function SeedPanel({ digits, state, controller }: SeedPanelProps): ReactNode {
  const t = useMessages(byowMessages);
  const problem = seedProblem(state, t);
  const { pick, erase, start, back } = BYOW_KEYS;
  const digitButton = (digit: string): ReactNode => (
    <Button key={digit} onClick={() => controller.type([digit])}>
      {digit}
    </Button>
  );
  const iconButton = ({ label, intent }: ByowBinding, icon: ReactNode): ReactNode => (
    <Button aria-label={t(label)} title={t(label)} onClick={() => controller.type(intent)}>
      {icon}
    </Button>
  );
  const actionButton = (binding: ByowBinding, look: 'primary' | 'plain'): ReactNode => (
    <Button
      look={look}
      shortcut={shortcutOf(binding)}
      onClick={() => controller.type(binding.intent)}
    >
      {t(binding.label)}
    </Button>
  );

  return (
    <Panel
      title={t('seed.title')}
      actions={
        <>
          {actionButton(start, 'primary')}
          {actionButton(back, 'plain')}
        </>
      }
    >
      <div>
        <div className={styles.digits} role="textbox" aria-readonly aria-label={t('seed.label')}>
          <span>{digits}</span>
        </div>
        <p className={problem ? styles.problem : styles.prompt}>{problem || t('seed.prompt')}</p>
      </div>
      {/* A clicked key must not take the focus, or Enter would type it again instead of starting. */}
      <div className={styles.keypad} onMouseDown={(event) => event.preventDefault()}>
        {Array.from('123456789', digitButton)}
        {iconButton(pick, <Dices />)}
        {digitButton('0')}
        {iconButton(erase, <Delete />)}
      </div>
    </Panel>
  );
}
