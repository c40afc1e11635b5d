import { readName, type Activity } from '@sprout-arcade/lessons';
import { pupilMessages } from '@sprout-arcade/locales/pupil';
import { Pencil, Puzzle } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../shell/button.js';
import { useMessages } from '../../shell/use-messages.js';
import { BigField } from '../pupil/big-field.js';
import { Sheet } from '../pupil/sheet.js';
import { describeFault } from '../pupil/wording.js';

interface StartFormProps {
  readonly activity: Activity;
  readonly onStart: (name: string) => void;
}

/** Says what the homework is, and asks for the name that its receipt will carry. */
export function StartForm({ activity, onStart }: StartFormProps): ReactNode {
  const t = useMessages(pupilMessages);
  const { kind, title, words } = activity;
  const [typed, setTyped] = useState('');
  const [isRefused, setIsRefused] = useState(false);
  return (
    <Sheet icon={kind === 'spell' ? <Pencil /> : <Puzzle />} title={title || t(`kind.${kind}`)}>
      <p>
        <strong>{t('homework.size', { count: words.length })}</strong>
        <br />
        {t(`about.${kind}`)}
      </p>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const name = readName(typed);
          if (name === null) setIsRefused(true);
          else onStart(name);
        }}
      >
        <BigField
          kind="name"
          label={t('join.name')}
          value={typed}
          fault={isRefused ? describeFault('bad-name', t) : undefined}
          isFirst
          onChange={setTyped}
        />
        <Button look="primary" type="submit">
          {t('homework.start')}
        </Button>
      </form>
    </Sheet>
  );
}
