import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { GameId } from '@sprout-arcade/play';
import { Play } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { GAMES, type PreviewModule } from '../games.js';
import { LinkButton } from '../shell/button.js';
import { ErrorBoundary } from '../shell/error-boundary.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './game-card.module.css';

/** One game's card, shaped like a seed packet. All of it is the link. */
export function GameCard({ game }: { readonly game: GameId }): ReactNode {
  const t = useMessages(arcadeMessages);
  const [preview, setPreview] = useState<PreviewModule | null>(null);

  useEffect(() => {
    // Without its picture the card still opens the game.
    GAMES[game].loadPreview().then(setPreview, () => setPreview(null));
  }, [game]);

  const Picture = preview?.default;
  return (
    <li className={styles.card} data-game={game}>
      <h2>{t(`${game}.name`)}</h2>
      <div className={styles.window} aria-hidden>
        <ErrorBoundary fallback={null}>{Picture && <Picture />}</ErrorBoundary>
      </div>
      <p>{t(`${game}.blurb`)}</p>
      <LinkButton look="primary" to={`/${game}`} state="continue">
        <Play fill="currentColor" />
        {t(preview?.canContinue?.() ? 'arcade.continue' : 'arcade.play')}
        <span className="visually-hidden">{t(`${game}.name`)}</span>
      </LinkButton>
    </li>
  );
}
