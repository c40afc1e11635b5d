import type { Refused, TeacherView } from '@sprout-arcade/lessons';
import { resultsRoute } from '@sprout-arcade/protocol/lessons';
import { House, Presentation, Users, X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, LinkButton } from '../../../shell/button.js';
import { spacedCode } from '../../../shell/join-code.js';
import { library, server } from '../device.js';
import { DeleteButton } from '../parts/delete-button.js';
import { labelled } from '../parts/frame.js';
import { useWording } from '../parts/use-wording.js';
import { pathTo } from '../screens.js';
import type { StoredHomework, StoredPass } from '../storage/formats.js';
import { Card } from './card.js';

interface LessonCardProps {
  readonly code: string;
  readonly pass: StoredPass;
}

/** A lesson on the server, and how it stands. */
export function LessonCard({ code, pass }: LessonCardProps): ReactNode {
  const { t, titleOf } = useWording();
  const [reply, setReply] = useState<TeacherView | Refused>();
  const { secret } = pass;
  useEffect(
    () => void server.call(resultsRoute, { code, token: secret }).then(setReply),
    [code, secret],
  );

  const view = reply && 'activity' in reply ? reply : null;
  const isGone = reply && 'refusal' in reply && reply.refusal === 'no-access';
  const { title, kind } = view?.activity ?? pass;
  const named = { title: titleOf({ title }) };

  function standing(): string {
    if (!view) return reply ? t(isGone ? 'gone.title' : 'away.title') : '';
    const pupils = t('class.pupils', { count: view.pupils.length });
    return `${t(`phase.${view.phase}`)} · ${pupils} · ${spacedCode(code)}`;
  }

  return (
    <Card
      to={pathTo('results', code)}
      icon={<Users />}
      title={named.title}
      lines={[`${t(`${kind}.name`)} · ${t('date.time', { ms: pass.changedAt })}`, standing()]}
    >
      {isGone ? (
        <Button
          look="icon"
          {...labelled(t('gone.forget', named))}
          onClick={() => library.passes.remove(code)}
        >
          <X />
        </Button>
      ) : (
        <LinkButton look="icon" to={pathTo('projector', code)} {...labelled(t('projector.name'))}>
          <Presentation />
        </LinkButton>
      )}
    </Card>
  );
}

interface HomeworkCardProps {
  readonly id: string;
  readonly homework: StoredHomework;
}

/** Homework whose receipts are kept on this device. */
export function HomeworkCard({ id, homework }: HomeworkCardProps): ReactNode {
  const { t, titleOf } = useWording();
  const { activity, receipts, changedAt } = homework;
  const title = titleOf(activity);
  return (
    <Card
      to={pathTo('homework', id)}
      icon={<House />}
      title={title}
      lines={[
        `${t(`${activity.kind}.name`)} · ${t('date.time', { ms: changedAt })}`,
        `${t('homework.name')} · ${t('homework.receipts', { count: receipts.length })}`,
      ]}
    >
      <DeleteButton
        isIcon
        label={t('delete.named', { title })}
        warning={t('homework.delete.warning')}
        onDelete={() => {
          library.homework.remove(id);
          return undefined;
        }}
      />
    </Card>
  );
}
