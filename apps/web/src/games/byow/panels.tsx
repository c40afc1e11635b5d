import type { Game } from '@sprout-arcade/byow-core';
import { arcadeMessages } from '@sprout-arcade/play';
import { BYOW_KEYS, byowMessages, progressOf, type ByowController } from '@sprout-arcade/play/byow';
import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../../shell/button.js';
import { Panel } from '../../shell/panel.js';
import { useMessages } from '../../shell/use-messages.js';
import { KeyButton } from './key-button.js';
import styles from './panels.module.css';

interface MenuPanelProps {
  readonly saved: Game | null;
  readonly controller: ByowController;
}

/** The main menu: N, L and Q. */
export function MenuPanel({ saved, controller }: MenuPanelProps): ReactNode {
  const t = useMessages(byowMessages);
  const { newGame, load, quit } = BYOW_KEYS;
  const suggested = saved ? load : newGame;
  const buttons = [newGame, load, quit].map((binding) => (
    <KeyButton
      key={binding.label}
      binding={binding}
      controller={controller}
      look={binding === suggested ? 'primary' : 'plain'}
    />
  ));
  return (
    <Panel title={t('menu.title')} actions={<div className={styles.menu}>{buttons}</div>}>
      <p>{t('menu.body')}</p>
      <p className={styles.note}>
        {saved ? t('menu.saved', progressOf(saved)) : t('menu.unsaved')}
      </p>
    </Panel>
  );
}

interface WonPanelProps {
  readonly game: Game;
  readonly controller: ByowController;
}

/** The end of a game: a sprout comes up for each seed. */
export function WonPanel({ game, controller }: WonPanelProps): ReactNode {
  const t = useMessages(byowMessages);
  const arcade = useMessages(arcadeMessages);
  return (
    <Panel
      title={t('won.title')}
      actions={
        <>
          <KeyButton binding={BYOW_KEYS.again} controller={controller} look="primary" />
          <LinkButton to="/">{arcade('bar.back')}</LinkButton>
        </>
      }
    >
      <div className={styles.garden}>
        {Array.from({ length: game.gathered }, (_, index) => (
          <Sprout key={index} size={40} style={{ animationDelay: `${index * 90}ms` }} />
        ))}
      </div>
      <p className={styles.result}>{t('won.body', progressOf(game))}</p>
    </Panel>
  );
}
