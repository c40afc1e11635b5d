import { readCode } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { GraduationCap } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import { lessonServer } from '../control/server.js';
import { BigField } from './big-field.js';
import { createEntry, type EntryFault } from './entry.js';
import { Sheet } from './sheet.js';
import { hosts } from './storage/hosts.js';
import type { Place } from './storage/places.js';
import { describeFault } from './wording.js';

interface JoinFormProps {
  /** The code in the page's address, or ''. */
  readonly invited: string;
  /** A place that this device holds, to offer beside the form. */
  readonly held: Place | null;
  readonly onEnter: (place: Place) => void;
}

const enter = createEntry(lessonServer().call, hosts.tab);

/** Asks for a name or a personal code, and for the lesson's code unless a link has given a good one. */
export function JoinForm({ invited, held, onEnter }: JoinFormProps): ReactNode {
  const t = useMessages(pupilMessages);
  const [asksCode, setAsksCode] = useState(readCode(invited) === null);
  const [code, setCode] = useState(invited);
  const [isReturning, setIsReturning] = useState(false);
  const [who, setWho] = useState('');
  const [fault, setFault] = useState<EntryFault | null>(null);
  const [isBusy, setIsBusy] = useState(false);
  const faultOf = (field: EntryFault['field']): string | undefined =>
    fault?.field === field ? describeFault(fault.reason, t) : undefined;

  async function submit(): Promise<void> {
    setIsBusy(true);
    setFault(null);
    const outcome = await enter({ code, who, isReturning });
    if ('token' in outcome) {
      onEnter(outcome);
      return;
    }
    setIsBusy(false);
    setFault(outcome);
    // A link may be last week's, so a lesson that has closed leaves a way to another.
    if (outcome.field === 'code' || outcome.reason === 'closed') setAsksCode(true);
  }

  function toggle(): void {
    setIsReturning(!isReturning);
    setWho('');
    setFault(null);
  }

  return (
    <Sheet icon={<GraduationCap />} title={t('join.title')} isWaiting={isBusy}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isBusy) return;
          // Enter after the code leads on to the name, and is no mistake.
          const fields = [...event.currentTarget.querySelectorAll('input')];
          const isAtCode = asksCode && document.activeElement === fields[0];
          if (isAtCode && who === '' && readCode(code) !== null) fields[1]?.focus();
          else void submit();
        }}
      >
        {asksCode && (
          <BigField
            kind="code"
            label={t('join.code')}
            value={code}
            fault={faultOf('code')}
            isFirst
            onChange={setCode}
          />
        )}
        <BigField
          key={String(isReturning)}
          kind={isReturning ? 'code' : 'name'}
          label={t(isReturning ? 'join.personal' : 'join.name')}
          value={who}
          fault={faultOf('who')}
          isFirst={!asksCode || readCode(code) !== null}
          onChange={setWho}
        />
        {isReturning && <p>{t('join.personalHint')}</p>}
        <Button look="primary" type="submit" aria-disabled={isBusy}>
          {t(isReturning ? 'join.carryOn' : 'join.action')}
        </Button>
      </form>
      <Button actsOnce onClick={toggle}>
        {t(isReturning ? 'join.new' : 'join.before')}
      </Button>
      {held && <Button onClick={() => onEnter(held)}>{t('join.last', { name: held.name })}</Button>}
    </Sheet>
  );
}
