import type { Credit } from '@sprout-arcade/dobble-print';
import { dobbleMessages, helpOf } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';

/** The rules of all five ways, and who drew the pictures. */
export function Help({ credit }: { readonly credit: Credit | undefined }): ReactNode {
  const t = useMessages(dobbleMessages);
  return (
    <>
      {helpOf(t).map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      <p>{t('help.friends')}</p>
      {credit && <p>{t('help.credit', { ...credit })}</p>}
    </>
  );
}
