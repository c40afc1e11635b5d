import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { useEffect, type ReactNode } from 'react';
import { protectWork, useIsAtRisk } from '../shell/persistence.js';
import { useMessages } from '../shell/use-messages.js';
import fields from './fields.module.css';

/** Asks the browser to keep a deck of the user's own, and says how to keep it if that is refused. */
export function StorageAdvice(): ReactNode {
  const t = useMessages(arcadeMessages);
  useEffect(protectWork, []);
  return useIsAtRisk() && <p className={fields.hint}>{t('backup.deckRisk')}</p>;
}
