import { arcadeMessages, GAME_IDS } from '@sprout-arcade/play';
import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../shell/use-messages.js';
import styles from './home.module.css';
import { Packet } from './packet.js';

/** The rack of games. */
export function Home(): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <main className={styles.home}>
      <title>{t('arcade.name')}</title>
      <div className={styles.masthead}>
        <h1>
          <Sprout />
          {t('arcade.name')}
        </h1>
        <p>{t('arcade.tagline')}</p>
      </div>
      <ul className={styles.rack}>
        {GAME_IDS.map((game) => (
          <Packet key={game} game={game} />
        ))}
      </ul>
    </main>
  );
}
