import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { GAME_IDS } from '@sprout-arcade/play';
import { Settings, Sprout } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { SeatOffer } from '../games/dobble/room/seat-offer.js';
import { Button } from '../shell/button.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './home.module.css';
import { GameCard } from './game-card.js';
import { MoreLinks } from './more-links.js';
import { StorageWarning } from './storage-warning.js';

const SettingsDialog = lazy(() => import('./settings-dialog.js'));

/** The home page: a card for each game. */
export function Home(): ReactNode {
  const t = useMessages(arcadeMessages);
  const [isOpen, setIsOpen] = useState(false);
  // An import may bring games to continue, so the cards look again.
  const [imports, setImports] = useState(0);
  return (
    <main className={styles.home}>
      <title>{t('arcade.name')}</title>
      <div className={styles.corner}>
        <Button
          look="icon"
          aria-label={t('bar.settings')}
          title={t('bar.settings')}
          onClick={() => setIsOpen(true)}
        >
          <Settings />
        </Button>
      </div>
      <div className={styles.masthead}>
        <h1>
          <Sprout />
          {t('arcade.name')}
        </h1>
        <p>{t('arcade.tagline')}</p>
      </div>
      <SeatOffer />
      <ul key={imports} className={styles.rack}>
        {GAME_IDS.map((game) => (
          <GameCard key={game} game={game} />
        ))}
      </ul>
      <MoreLinks />
      <StorageWarning onOpen={() => setIsOpen(true)} />
      {isOpen && (
        <Suspense>
          <SettingsDialog
            onClose={() => setIsOpen(false)}
            onImported={() => setImports((count) => count + 1)}
          />
        </Suspense>
      )}
    </main>
  );
}
