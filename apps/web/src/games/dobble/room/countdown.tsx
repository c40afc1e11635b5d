import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { wayText } from '@sprout-arcade/play/dobble';
import { secondsToStart } from '@sprout-arcade/play/dobble/room';
import type { ReactNode } from 'react';
import { Panel } from '../../../shell/panel.js';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './countdown.module.css';
import type { Inside } from './inside.js';

/** The seconds before the cards turn over, and the rule to play them by. */
export function Countdown({ sight }: Pick<Inside, 'sight'>): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const n = secondsToStart(sight);
  return (
    <Panel title={t('game.countdown')} actions={null}>
      <p key={n} className={styles.count} role="timer">
        {tGame('number', { n })}
      </p>
      <p>{wayText(sight.view.settings.way, tGame)}</p>
    </Panel>
  );
}
