import { roomMessages } from '@sprout-arcade/locales/room';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../../../shell/button.js';
import { spacedCode } from '../../../shell/join-code.js';
import { useMessages } from '../../../shell/use-messages.js';
import styles from './seat-link.module.css';

/** The way back into a room that was left by any way but "Leave room". */
export default function SeatLink({ code }: { readonly code: string }): ReactNode {
  const t = useMessages(roomMessages);
  return (
    <div className={styles.seat} data-game="dobble">
      <LinkButton to={`/dobble?room=${code}`}>
        <Undo2 />
        {t('entrance.return', { code: spacedCode(code) })}
      </LinkButton>
    </div>
  );
}
