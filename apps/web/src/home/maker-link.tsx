import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { ArrowRight, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMessages } from '../shell/use-messages.js';
import styles from './maker-link.module.css';

/** The way in to the deck maker. */
export function MakerLink(): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <Link className={styles.link} to="/maker" data-game="dobble">
      <Scissors />
      <span>
        <strong>{t('maker.name')}</strong> {t('maker.blurb')}
      </span>
      <ArrowRight />
    </Link>
  );
}
