import { snakeMessages } from '@sprout-arcade/locales/snake';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './menu.module.css';

/** A garden's stars, out of three. */
export function Stars({ count }: { readonly count: number }): ReactNode {
  const t = useMessages(snakeMessages);
  return (
    <span className={styles.stars} role="img" aria-label={t('result.stars', { count })}>
      {[1, 2, 3].map((star) => (
        <Star key={star} data-earned={star <= count} />
      ))}
    </span>
  );
}
