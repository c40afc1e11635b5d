import type { Activity } from '@sprout-arcade/lessons';
import { House, Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button, ButtonRow } from '../../../shell/button.js';
import { useStore } from '../../../shell/use-store.js';
import { handOut } from '../control/records.js';
import { access, library } from '../device.js';
import parts from '../parts/parts.module.css';
import { useRequest } from '../parts/use-request.js';
import { useWording } from '../parts/use-wording.js';
import { pathTo } from '../screens.js';

interface PlayButtonsProps {
  /** Null while the list cannot be played this way. */
  readonly activity: Activity | null;
  readonly startsTogether: boolean;
}

/** Starts an activity in class, or hands it out as homework, which leads where there is no server. */
export function PlayButtons({ activity, startsTogether }: PlayButtonsProps): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const { status } = useStore(access);
  const { send, fault } = useRequest();
  const isBarred = status === 'absent' || status === 'needs-key';

  function start(chosen: Activity): void {
    send(
      () => access.create({ activity: chosen, startsTogether }),
      ({ code }) => void navigate(pathTo('projector', code)),
    );
  }

  return (
    <>
      <ButtonRow>
        <Button
          look={isBarred ? 'plain' : 'primary'}
          disabled={!activity || isBarred}
          actsOnce
          onClick={() => activity && start(activity)}
        >
          <Presentation />
          {t('play.inClass')}
        </Button>
        <Button
          look={isBarred ? 'primary' : 'plain'}
          disabled={!activity}
          onClick={() => activity && void navigate(pathTo('homework', handOut(library, activity)))}
        >
          <House />
          {t('homework.name')}
        </Button>
      </ButtonRow>
      {fault && (
        <p className={parts.fault} role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
