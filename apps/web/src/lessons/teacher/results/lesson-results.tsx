import { ClipboardPaste, House, Presentation, SlidersHorizontal, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button, LinkButton } from '../../../shell/button.js';
import { Dialog } from '../../../shell/dialog.js';
import { spacedCode } from '../../../shell/join-code.js';
import { lessonRecords } from '../control/records.js';
import { HandOut } from '../homework/hand-out.js';
import parts from '../parts/parts.module.css';
import { useWording } from '../parts/use-wording.js';
import type { LiveLesson } from '../projector/projector.js';
import { pathTo } from '../screens.js';
import { LessonDialog } from './lesson-dialog.js';
import { Results } from './results.js';

/** The results of a lesson on the server, live and afterwards. */
export function LessonResults(props: LiveLesson & { readonly secret: string }): ReactNode {
  const { view, session, isLost, secret } = props;
  const { code, activity, phase } = view;
  const { t } = useWording();
  const [dialog, setDialog] = useState<'lesson' | 'homework' | null>(null);
  const close = (): void => setDialog(null);
  const standing = t(`standing.${phase}`, {
    code: spacedCode(code),
    ms: phase === 'closed' ? view.expiresAt : view.closesAt,
  });

  return (
    <Results
      id={code}
      activity={activity}
      pupils={view.pupils}
      records={lessonRecords(session)}
      hidesNames={view.hidesNames}
      standing={standing}
      trouble={isLost ? t('class.lost') : undefined}
      actions={
        <>
          <LinkButton to={pathTo('projector', code)}>
            <Presentation />
            {t('projector.name')}
          </LinkButton>
          <Button onClick={() => setDialog('homework')}>
            <House />
            {t('homework.name')}
          </Button>
          <Button onClick={() => setDialog('lesson')}>
            <SlidersHorizontal />
            {t('lesson.title')}
          </Button>
          {dialog === 'lesson' && <LessonDialog {...{ view, session, secret }} onClose={close} />}
          {dialog === 'homework' && (
            <Dialog title={t('handOut.title')} onClose={close}>
              <HandOut activity={activity} />
            </Dialog>
          )}
        </>
      }
      empty={(paste) => (
        <div className={parts.empty}>
          <Users size={56} />
          <h3>{t('results.empty.title')}</h3>
          <p>{t('results.empty.body')}</p>
          <Button onClick={paste}>
            <ClipboardPaste />
            {t('receipts.title')}
          </Button>
        </div>
      )}
    />
  );
}
