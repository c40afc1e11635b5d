import { dobbleMessages, helpOf, type DeckId } from '@sprout-arcade/play/dobble';
import type { ReactNode } from 'react';
import { useMessages } from '../../shell/use-messages.js';
import { useFaces } from './use-faces.js';

function Credit({ deck }: { readonly deck: DeckId }): ReactNode {
  const t = useMessages(dobbleMessages);
  const faces = useFaces(deck);
  return (
    typeof faces === 'object' && faces.credit && <p>{t('help.credit', { ...faces.credit })}</p>
  );
}

/** The rules of all five ways, and who drew the pictures of a deck. */
export function Help({ deck }: { readonly deck: DeckId | null }): ReactNode {
  const t = useMessages(dobbleMessages);
  return (
    <>
      {[...helpOf(t), t('help.friends')].map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {deck && <Credit deck={deck} />}
    </>
  );
}
