import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { Smile } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import { Sheet } from './sheet.js';
import type { Place } from './storage/places.js';

interface IsItYouProps {
  /** The place that this device holds, if it holds one. */
  readonly held: Place | null;
  readonly onYes: (place: Place) => void;
  /** The way in for anyone else. */
  readonly children: ReactNode;
}

/** Asks before carrying on in a new tab, since the device may have changed hands. */
export function IsItYou({ held, onYes, children }: IsItYouProps): ReactNode {
  const t = useMessages(pupilMessages);
  const [isOther, setIsOther] = useState(false);
  if (!held || isOther) return children;
  return (
    <Sheet icon={<Smile />} title={t('join.isYou', { name: held.name })}>
      <Button look="primary" onClick={() => onYes(held)}>
        {t('join.yes')}
      </Button>
      <Button onClick={() => setIsOther(true)}>{t('join.no')}</Button>
    </Sheet>
  );
}
