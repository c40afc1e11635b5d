import { DAY_MS, LESSON_LIMITS, type LessonCommand, type Refused } from '@sprout-arcade/lessons';
import { KeyRound, Lock, LockOpen, Play } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button, ButtonRow } from '../../../shell/button.js';
import { CopyText } from '../../../shell/copy-text.js';
import { Dialog } from '../../../shell/dialog.js';
import field from '../../../shell/field.module.css';
import { host } from '../../../shell/host.js';
import { dayOf, endOfDay } from '../control/dates.js';
import { library } from '../device.js';
import { DeleteButton } from '../parts/delete-button.js';
import parts from '../parts/parts.module.css';
import { useAddresses } from '../parts/use-addresses.js';
import { useRequest } from '../parts/use-request.js';
import { useWording } from '../parts/use-wording.js';
import type { LiveLesson } from '../projector/projector.js';
import { OVERVIEW, secretLink } from '../screens.js';

interface LessonDialogProps extends Omit<LiveLesson, 'isLost'> {
  readonly secret: string;
  readonly onClose: () => void;
}

/** Starts, closes, reopens or deletes a lesson, moves its closing date, and gives its secret link. */
export function LessonDialog({ view, session, secret, onClose }: LessonDialogProps): ReactNode {
  const { code, phase, closesAt, expiresAt } = view;
  const { t } = useWording();
  const navigate = useNavigate();
  const dateId = useId();
  const app = useAddresses()?.shared;
  const [now] = useState(host.now);
  const [day, setDay] = useState<string>();
  const [showsLink, setShowsLink] = useState(false);
  const { send, fault } = useRequest();
  const command = (body: LessonCommand): void => send(() => session.command(body));
  const shownDay = day ?? dayOf(closesAt);
  const isClosed = phase === 'closed';

  async function deleteLesson(): Promise<object | Refused> {
    const reply = await session.deleteLesson();
    // If the reply was lost, the lesson is seen to be gone all the same.
    if ('refusal' in reply && session.getState().connection !== 'gone') return reply;
    library.passes.remove(code);
    await navigate(OVERVIEW, { replace: true });
    return {};
  }

  return (
    <Dialog title={t('lesson.title')} notice={fault} onClose={onClose}>
      <p role="status">
        {isClosed ? t('lesson.closed') : t('lesson.closes', { ms: closesAt })}{' '}
        {t('lesson.expires', { ms: expiresAt, days: LESSON_LIMITS.keptDays })}
      </p>
      <ButtonRow>
        {phase === 'waiting' && (
          <Button look="primary" onClick={() => command({ type: 'start' })}>
            <Play />
            {t('class.start')}
          </Button>
        )}
        <Button actsOnce onClick={() => command({ type: isClosed ? 'open' : 'close' })}>
          {isClosed ? <LockOpen /> : <Lock />}
          {t(isClosed ? 'class.reopen' : 'class.close')}
        </Button>
      </ButtonRow>
      <form
        className={field.field}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          // The server refuses the year 1970 with the same words as any other date out of range.
          command({ type: 'open', closesAt: endOfDay(shownDay) ?? 0 });
        }}
      >
        <label htmlFor={dateId}>{t('lesson.date')}</label>
        <div className={field.row}>
          <input
            id={dateId}
            type="date"
            value={shownDay}
            min={dayOf(now)}
            max={dayOf(now + LESSON_LIMITS.mostOpenDays * DAY_MS)}
            onChange={({ target }) => setDay(target.value)}
          />
          <Button type="submit">{t(isClosed ? 'lesson.date.reopen' : 'lesson.date.set')}</Button>
        </div>
      </form>
      <section className={parts.stack}>
        <p className={parts.hint}>{t('secret.about')}</p>
        {showsLink && app ? (
          <div className={parts.link}>
            <CopyText label={t('secret.label')} text={secretLink(app, code, secret)} />
          </div>
        ) : (
          <Button onClick={() => setShowsLink(true)}>
            <KeyRound />
            {t('secret.show')}
          </Button>
        )}
      </section>
      <DeleteButton
        label={t('lesson.delete')}
        warning={t('lesson.delete.warning')}
        onDelete={deleteLesson}
      />
    </Dialog>
  );
}
