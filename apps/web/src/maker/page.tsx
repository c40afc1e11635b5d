import { openMaker, type Maker } from '@sprout-arcade/maker';
import { useEffect, useState, type ReactNode } from 'react';
import { FailedPage, LoadingPage } from '../shell/notice-page.js';
import { Editor } from './editor.js';
import { makerHost } from './host.js';

/** The deck maker's route. It opens the saved work, and stops whatever is under way on leaving. */
export default function MakerPage(): ReactNode {
  const [maker, setMaker] = useState<Maker | 'loading' | 'failed'>('loading');

  useEffect(() => {
    const opening = openMaker(makerHost);
    opening.then(setMaker, () => setMaker('failed'));
    return () => void opening.then(({ jobs }) => jobs.cancel(), console.error);
  }, []);

  if (maker === 'loading') return <LoadingPage />;
  return maker === 'failed' ? <FailedPage /> : <Editor maker={maker} />;
}
