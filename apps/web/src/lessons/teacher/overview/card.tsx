import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './overview.module.css';

interface CardProps {
  readonly to: string;
  readonly icon: ReactNode;
  readonly title: string;
  readonly lines: readonly [string, string];
  /** Icon buttons. */
  readonly children?: ReactNode;
}

/** One list, lesson or homework on the teacher's page. */
export function Card({ to, icon, title, lines, children }: CardProps): ReactNode {
  return (
    <li className={styles.card}>
      <Link to={to}>
        {icon}
        <span>
          <strong>
            <bdi>{title}</bdi>
          </strong>{' '}
          <span>{lines[0]}</span>{' '}
          <span>
            <bdi>{lines[1]}</bdi>
          </span>
        </span>
      </Link>
      {children}
    </li>
  );
}
