import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { roomMessages } from '@sprout-arcade/locales/room';
import { wayText } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { Panel } from '../../../shell/panel.js';
import { useMessages } from '../../../shell/use-messages.js';
import { secondsToStart } from './control/display.js';
import type { MemberProps } from './member-props.js';
import styles from './countdown.module.css';

/** The seconds before the cards turn over, and the rule to play them by. */
export function Countdown({ display }: Pick<MemberProps, 'display'>): ReactNode {
  const t = useMessages(roomMessages);
  const tGame = useMessages(dobbleMessages);
  const n = secondsToStart(display);
  return (
    <Panel title={t('game.countdown')} actions={null}>
      <p key={n} className={styles.count} role="timer">
        {tGame('number', { n })}
      </p>
      <p>{wayText(display.view.settings.way, tGame)}</p>
    </Panel>
  );
}
