import { useEffect, useState, type ReactNode } from 'react';
import { FailedPage, LoadingPage } from '../shell/notice-page.js';
import { createMaker, type Maker } from './maker.js';
import { openSavedWork } from './saved-work.js';
import { createWorkbench } from './workbench.js';
import { Workshop } from './workshop.js';

/** The deck maker's route. It opens the saved work, and stops whatever is under way on leaving. */
export default function MakerPage(): ReactNode {
  const [maker, setMaker] = useState<Maker | 'loading' | 'failed'>('loading');

  useEffect(() => {
    const opening = openSavedWork().then((saved) => createMaker(createWorkbench(saved)));
    opening.then(setMaker, () => setMaker('failed'));
    return () => void opening.then(({ jobs }) => jobs.cancel(), console.error);
  }, []);

  if (maker === 'loading') return <LoadingPage />;
  return maker === 'failed' ? <FailedPage /> : <Workshop maker={maker} />;
}
