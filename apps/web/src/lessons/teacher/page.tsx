import { readCode } from '@sprout-arcade/lessons';
import { listMessages } from '@sprout-arcade/locales/lists';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { LoadingPage } from '../../shell/notice-page.js';
import { useMessages } from '../../shell/use-messages.js';
import { useRefresh } from '../../shell/use-refresh.js';
import { useUncaughtErrors } from '../../shell/use-uncaught-errors.js';
import { access, library } from './device.js';
import { HomeworkPage } from './homework/homework-page.js';
import { LessonPage } from './lesson-page.js';
import { ListPage } from './list/list-page.js';
import { Overview } from './overview/overview.js';

const askServer = (): void => void access.refresh();

/** An id names a stored item, so a mangled one must not. */
const ID = /^[\w-]{1,40}$/;

/** The teacher's route. It takes any key or secret out of the address before it shows anything. */
export default function TeacherPage(): ReactNode {
  // Fetched with the page, which would otherwise be hidden while a list waited for it.
  useMessages(listMessages);
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const query = new URLSearchParams(search);
  const lesson = query.get('projector') ?? query.get('results');
  const code = lesson === null ? null : (readCode(lesson) ?? '');
  const [list, homework] = [query.get('list'), query.get('homework')];

  useUncaughtErrors();
  useRefresh(library.refresh);
  useEffect(() => {
    library.refresh();
    askServer();
    addEventListener('focus', askServer);
    return () => removeEventListener('focus', askServer);
  }, []);

  useEffect(() => {
    if (!hash) return;
    const given = new URLSearchParams(hash.slice(1));
    const [key, secret] = [given.get('key'), given.get('secret')];
    if (key) void access.takeKey(key);
    if (secret && code) void access.takeSecret(code, secret);
    void navigate({ search }, { replace: true });
  }, [hash, search, code, navigate]);

  useEffect(() => {
    // Newer browsers give a promise here, which React would take for a clean-up.
    scrollTo(0, 0);
  }, [search]);

  if (hash) return <LoadingPage />;
  if (code !== null) return <LessonPage code={code} isProjected={query.has('projector')} />;
  if (homework !== null) return <HomeworkPage key={homework} id={homework} />;
  return list !== null && ID.test(list) ? <ListPage id={list} /> : <Overview />;
}
