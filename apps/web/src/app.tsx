import { GAME_IDS } from '@sprout-arcade/play';
import { Suspense, type ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { GAMES } from './games.js';
import { Home } from './home/home.js';
import { ErrorBoundary } from './shell/error-boundary.js';
import { LoadingPage, MissingPage } from './shell/notice-page.js';
import { StorageToast } from './shell/storage-toast.js';
import { useAppliedPreferences } from './shell/theme.js';

/** The home page, and one route a game. */
export function App(): ReactNode {
  useAppliedPreferences();
  return (
    <>
      <Routes>
        <Route index element={<Home />} />
        {GAME_IDS.map((game) => {
          const Page = GAMES[game].page;
          const element = (
            <ErrorBoundary key={game}>
              <Suspense fallback={<LoadingPage />}>
                <Page />
              </Suspense>
            </ErrorBoundary>
          );
          return <Route key={game} path={game} element={element} />;
        })}
        <Route path="*" element={<MissingPage />} />
      </Routes>
      <StorageToast />
    </>
  );
}
