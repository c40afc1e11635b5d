import type { Refused } from '@sprout-arcade/lessons';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { TextField } from '../../../shell/text-field.js';
import { useStore } from '../../../shell/use-store.js';
import { keyIn } from '../control/server-access.js';
import { access } from '../device.js';
import parts from '../parts/parts.module.css';
import { useRequest } from '../parts/use-request.js';
import { useWording } from '../parts/use-wording.js';

function KeyNote(): ReactNode {
  const { t } = useWording();
  const [typed, setTyped] = useState('');
  const { send, fault } = useRequest();
  return (
    <section className={parts.note}>
      <h2>{t('key.title')}</h2>
      <p>{t('key.body')}</p>
      <TextField
        label={t('key.label')}
        value={typed}
        fault={fault}
        onChange={setTyped}
        onSubmit={() => send(() => access.takeKey(keyIn(typed)))}
      >
        <Button type="submit" look="primary">
          {t('key.use')}
        </Button>
      </TextField>
    </section>
  );
}

async function lookAgain(): Promise<Partial<Refused>> {
  await access.refresh();
  return access.getState().status === 'absent' ? { refusal: 'unavailable' } : {};
}

function AbsentNote(): ReactNode {
  const { t } = useWording();
  const { send, fault } = useRequest();
  return (
    <section className={parts.note}>
      <h2>{t('absent.title')}</h2>
      <p>{t('absent.body')}</p>
      <div className={parts.buttons}>
        <code>{t('absent.command')}</code>
        <Button onClick={() => send(lookAgain)}>{t('absent.retry')}</Button>
        <p role="alert">{fault && t('absent.still')}</p>
      </div>
    </section>
  );
}

/** Says why no lesson can be started in class from here, if that is so, and what to do about it. */
export function ServerNote(): ReactNode {
  const { status } = useStore(access);
  if (status === 'needs-key') return <KeyNote />;
  return status === 'absent' && <AbsentNote />;
}
