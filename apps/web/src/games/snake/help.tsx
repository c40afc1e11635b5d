import { snakeMessages } from '@sprout-arcade/locales/snake';
import { wayHelp } from '@sprout-arcade/play/snake';
import { APPLE_COLOURS, APPLE_POINTS } from '@sprout-arcade/snake-core';
import { Fragment, type ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { Apple } from './apple.js';
import styles from './help.module.css';
import SnakePreview from './preview.js';

/** The rules, with a snake and the three apples to look at. */
export function Help(): ReactNode {
  const t = useMessages(snakeMessages);
  return (
    <>
      <div className={styles.pictures}>
        <div className={styles.board}>
          <SnakePreview />
        </div>
        <ul className={styles.apples}>
          {APPLE_COLOURS.map((colour) => (
            <li key={colour}>
              <Apple colour={colour} />
              {t('scoreboard.worth', { count: APPLE_POINTS[colour] })}
            </li>
          ))}
        </ul>
      </div>
      <p>{t('help.goal')}</p>
      <p>{t('help.browser')}</p>
      <p>{t('help.apples')}</p>
      <p>{t('help.danger')}</p>
      {wayHelp(t).map(([heading, text]) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          <p>{text}</p>
        </Fragment>
      ))}
      <h3>{t('action.watch')}</h3>
      <p>{t('help.autopilot')}</p>
      <p>{t('help.overlays')}</p>
      <h3>{t('action.scores')}</h3>
      <p>{t('help.scores')}</p>
    </>
  );
}
