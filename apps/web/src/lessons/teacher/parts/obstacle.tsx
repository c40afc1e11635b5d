import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../../../shell/button.js';
import { OVERVIEW } from '../screens.js';
import { Frame } from './frame.js';
import styles from './parts.module.css';
import { useWording } from './use-wording.js';

interface ObstacleProps {
  readonly title: string;
  readonly body: string;
  /** A better next step than going back. */
  readonly children?: ReactNode;
}

/** Says why a lesson or homework cannot be shown. */
export function Obstacle({ title, body, children }: ObstacleProps): ReactNode {
  const { t } = useWording();
  return (
    <Frame title={title}>
      <div className={styles.empty}>
        <Sprout size={56} />
        <h2>{title}</h2>
        <p>{body}</p>
        {children}
        <LinkButton look={children ? 'plain' : 'primary'} to={OVERVIEW}>
          {t('overview.back')}
        </LinkButton>
      </div>
    </Frame>
  );
}
