import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { LogIn, Presentation, Scissors } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { LESSON_ROUTES } from '../lessons/addresses.js';
import { useMessages } from '../shell/use-messages.js';
import styles from './more-links.module.css';

const LINKS = [
  { name: 'lessons', route: LESSON_ROUTES.teacher, accent: 'wordle', icon: <Presentation /> },
  { name: 'join', route: LESSON_ROUTES.join, accent: 'wordle', icon: <LogIn /> },
  { name: 'maker', route: 'maker', accent: 'dobble', icon: <Scissors /> },
] as const;

/** The ways in to lessons, for a teacher and for a pupil, and to the deck maker. */
export function MoreLinks(): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <div className={styles.links}>
      {LINKS.map(({ name, route, accent, icon }) => (
        <Link key={name} className={styles.link} to={`/${route}`} data-game={accent}>
          {icon}
          <span>
            <strong>{t(`${name}.name`)}</strong> {t(`${name}.blurb`)}
          </span>
        </Link>
      ))}
    </div>
  );
}
