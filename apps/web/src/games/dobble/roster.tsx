import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { secondsLocked } from '@sprout-arcade/play/dobble';
import { Lock } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import styles from './roster.module.css';
import type { TableContext } from './table-context.js';

interface NameTagProps {
  readonly context: TableContext;
  readonly seat: number;
}

/** A player's name and score. It shows when they score, are locked out, or have left. */
export function NameTag({ context, seat }: NameTagProps): ReactNode {
  const { view, names, local, outcome } = context;
  const t = useMessages(dobbleMessages);
  const { score = 0, hasLeft = false } = view.seats[seat] ?? {};
  const seconds = secondsLocked(context, seat);
  return (
    <p
      className={styles.tag}
      data-local={local.includes(seat)}
      data-found={outcome?.verdict === 'right' && outcome.seat === seat}
      data-left={hasLeft}
    >
      {seconds > 0 && <Lock role="img" aria-label={t('table.locked', { seconds })} />}
      <bdi>{names[seat]}</bdi>
      <strong>{t('number', { n: score })}</strong>
    </p>
  );
}

/** Every player's name and score, in seat order. */
export function Roster({ context }: { readonly context: TableContext }): ReactNode {
  const t = useMessages(dobbleMessages);
  const style = { '--seats': context.view.seats.length } as CSSProperties;
  return (
    <ul className={styles.roster} style={style} aria-label={t('table.scores')}>
      {context.view.seats.map((_, seat) => (
        <li key={seat}>
          <NameTag context={context} seat={seat} />
        </li>
      ))}
    </ul>
  );
}
