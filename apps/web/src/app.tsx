import { GAME_IDS } from '@sprout-arcade/play';
import { lazy, Suspense, useDeferredValue, type ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { GAMES } from './games.js';
import { Home } from './home/home.js';
import { LESSON_ROUTES } from './lessons/addresses.js';
import { ErrorBoundary } from './shell/error-boundary.js';
import { FailedPage, LoadingPage, MissingPage } from './shell/notice-page.js';
import { preferences } from './shell/preferences.js';
import { StorageToast } from './shell/storage-toast.js';
import { useAppliedPreferences } from './shell/theme.js';
import { UpdateToast } from './shell/update-toast.js';
import { ShownLanguage } from './shell/use-messages.js';
import { useStore } from './shell/use-store.js';

const PAGES = [
  ['/', Home] as const,
  ...GAME_IDS.map((game) => [game, GAMES[game].page] as const),
  ['maker', lazy(() => import('./maker/page.js'))] as const,
  [LESSON_ROUTES.teacher, lazy(() => import('./lessons/teacher/page.js'))] as const,
  [LESSON_ROUTES.join, lazy(() => import('./lessons/pupil/join-page.js'))] as const,
  [LESSON_ROUTES.homework, lazy(() => import('./lessons/pupil/homework-page.js'))] as const,
];

/** The home page, one route a game, the deck maker, and lessons. */
export function App(): ReactNode {
  // Deferring it keeps the page as it is, dialogs included, while the new language is fetched.
  const language = useDeferredValue(useStore(preferences).language);
  useAppliedPreferences(language);
  return (
    <ShownLanguage value={language}>
      <Routes>
        {PAGES.map(([path, page]) => {
          const Page = page;
          const element = (
            <ErrorBoundary key={path} fallback={<FailedPage />}>
              <Suspense fallback={<LoadingPage />}>
                <Page />
              </Suspense>
            </ErrorBoundary>
          );
          return <Route key={path} path={path} element={element} />;
        })}
        <Route path="*" element={<MissingPage />} />
      </Routes>
      <StorageToast />
      <UpdateToast />
    </ShownLanguage>
  );
}
