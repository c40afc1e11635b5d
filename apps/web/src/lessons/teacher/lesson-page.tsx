import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import { useEffect, useState, type ReactNode } from 'react';
import { LinkButton } from '../../shell/button.js';
import { LoadingPage } from '../../shell/notice-page.js';
import { useMessages } from '../../shell/use-messages.js';
import { useStore } from '../../shell/use-store.js';
import { CODE_PARAMETER, LESSON_ROUTES } from '../addresses.js';
import {
  openTeacherSession,
  type TeacherSession,
  type TeacherState,
} from '../control/teacher-session.js';
import { access, library, server } from './device.js';
import { Obstacle } from './parts/obstacle.js';
import { useWording } from './parts/use-wording.js';
import { Projector } from './projector/projector.js';
import { LessonResults } from './results/lesson-results.js';

interface LessonPageProps {
  readonly code: string;
  readonly isProjected: boolean;
}

function Followed(props: LessonPageProps & { readonly secret: string }): ReactNode {
  const { code, secret, isProjected } = props;
  const { t } = useWording();
  const [live, setLive] = useState<TeacherState & { readonly session: TeacherSession }>();
  const isLost = live?.connection === 'lost';

  useEffect(() => {
    const session = openTeacherSession(server, { code, token: secret });
    session.subscribe(() => setLive({ ...session.getState(), session }));
    return session.close;
  }, [code, secret]);

  // A server that comes back may be on another network.
  useEffect(() => (isLost ? () => void access.refresh() : undefined), [isLost]);

  if (!live) return <LoadingPage />;
  const { view, session } = live;
  if (!view) {
    const reason = isLost ? 'away' : 'gone';
    return <Obstacle title={t(`${reason}.title`)} body={t(`${reason}.body`)} />;
  }
  const shown = { view, session, isLost };
  return isProjected ? <Projector {...shown} /> : <LessonResults {...shown} secret={secret} />;
}

/** A lesson on the server, followed live for the projector or for its results. */
export function LessonPage({ code, isProjected }: LessonPageProps): ReactNode {
  const { t } = useWording();
  const arcade = useMessages(arcadeMessages);
  const secret = useStore(library.passes).get(code)?.secret;
  if (secret) return <Followed key={secret} {...{ code, secret, isProjected }} />;
  // A pupil may well copy the address from the top of the projector.
  return (
    <Obstacle title={t('locked.title')} body={t('locked.body')}>
      <LinkButton look="primary" to={`/${LESSON_ROUTES.join}?${CODE_PARAMETER}=${code}`}>
        {arcade('join.name')}
      </LinkButton>
    </Obstacle>
  );
}
