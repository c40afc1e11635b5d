import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, LinkButton } from './button.js';
import styles from './notice-page.module.css';
import { reloadNewest } from './update.js';
import { useMessages } from './use-messages.js';

/** Shown while a game's code arrives. */
export function LoadingPage(): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <main className={styles.loading} aria-busy>
      <Sprout size={56} />
      <h1>{t('arcade.loading')}</h1>
    </main>
  );
}

/** An error page. Its link reloads the app, since a browser does not ask twice for code that failed to load. */
function ErrorPage({ kind }: { readonly kind: 'missing' | 'failed' }): ReactNode {
  const t = useMessages(arcadeMessages);
  return (
    <main className={styles.page}>
      <title>{`${t(`error.${kind}.title`)} · ${t('arcade.name')}`}</title>
      <Sprout size={56} />
      <h1>{t(`error.${kind}.title`)}</h1>
      <p>{t(`error.${kind}.body`)}</p>
      <LinkButton look="primary" to="/" reloadDocument>
        {t('bar.back')}
      </LinkButton>
      {kind === 'failed' && <Button onClick={reloadNewest}>{t('error.failed.retry')}</Button>}
    </main>
  );
}

/** Shown at an address that leads nowhere. */
export function MissingPage(): ReactNode {
  return <ErrorPage kind="missing" />;
}

/** Shown when a game throws or cannot be fetched. */
export function FailedPage(): ReactNode {
  return <ErrorPage kind="failed" />;
}
