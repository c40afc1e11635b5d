// The script of a homework file, in place of main.tsx. It runs from disk, so it can fetch nothing.
import '@fontsource-variable/fredoka/wght.css';
import '@fontsource-variable/nunito/wght.css';
import '../../styles/tokens.css';
import '../../styles/base.css';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { Suspense, useDeferredValue, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { ErrorBoundary } from '../../shell/error-boundary.js';
import { keepFocus } from '../../shell/focus.js';
import { preferences } from '../../shell/preferences.js';
import { startAudioOnGestures } from '../../shell/sound.js';
import { StorageToast } from '../../shell/storage-toast.js';
import { guardTaps } from '../../shell/tap-guard.js';
import { useAppliedPreferences } from '../../shell/theme.js';
import { ShownLanguage, useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { Homework } from './homework.js';

function Failure(): ReactNode {
  return <p role="alert">{useMessages(pupilMessages)('fault.unknown')}</p>;
}

function Player({ code }: { readonly code: string }): ReactNode {
  const language = useDeferredValue(useStore(preferences).language);
  useAppliedPreferences(language);
  return (
    <ShownLanguage value={language}>
      <Suspense>
        <ErrorBoundary fallback={<Failure />}>
          <Homework code={code} />
        </ErrorBoundary>
        <StorageToast />
      </Suspense>
    </ShownLanguage>
  );
}

const root = document.getElementById('root');
if (!root) throw new Error('template.html has no #root element');
keepFocus();
guardTaps();
startAudioOnGestures();
createRoot(root).render(<Player code={root.dataset.homework ?? ''} />);
