import { writeHomework, type Activity, type Refused } from '@sprout-arcade/lessons';
import { Download } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { Button } from '../../../shell/button.js';
import { CopyText } from '../../../shell/copy-text.js';
import { download } from '../../../shell/download.js';
import { TextField } from '../../../shell/text-field.js';
import { useDraft } from '../../../shell/use-draft.js';
import { homeworkLink } from '../../addresses.js';
import { writeHomeworkFile } from '../../homework/file.js';
import { readAddress } from '../control/homework-address.js';
import { library } from '../device.js';
import parts from '../parts/parts.module.css';
import { useAddresses } from '../parts/use-addresses.js';
import { useRequest } from '../parts/use-request.js';
import { useWording } from '../parts/use-wording.js';

/** Chats and learning platforms start to cut or refuse a link at about this length. */
const LONG_LINK = 2000;

function AddressSetting(): ReactNode {
  const { t } = useWording();
  const { settings } = library;
  const [typed, setTyped] = useDraft('homework-address', settings.getState().homeworkUrl ?? '');
  const [isBad, setIsBad] = useState(false);

  function save(): void {
    const homeworkUrl = typed.trim() === '' ? '' : readAddress(typed);
    setIsBad(homeworkUrl === null);
    if (homeworkUrl === null) return;
    settings.change({ homeworkUrl });
    setTyped(homeworkUrl);
  }

  return (
    <details className={parts.fold}>
      <summary>{t('address.title')}</summary>
      <div className={parts.stack}>
        <p className={parts.hint}>{t('address.about')}</p>
        <TextField
          label={t('address.label')}
          value={typed}
          fault={isBad ? t('address.bad') : undefined}
          onChange={setTyped}
          onSubmit={save}
        >
          <Button type="submit">{t('address.save')}</Button>
        </TextField>
      </div>
    </details>
  );
}

interface DownloadButtonProps {
  readonly activity: Activity;
  /** Whether it is the better way, since the link would not open at home. */
  readonly isPrimary: boolean;
}

function DownloadButton({ activity, isPrimary }: DownloadButtonProps): ReactNode {
  const { t, language, titleOf } = useWording();
  const { send, fault } = useRequest();

  function write(): Promise<{ readonly text: string } | Refused> {
    return writeHomeworkFile(activity, language).then(
      (text) => ({ text }),
      () => ({ refusal: 'unavailable' }),
    );
  }

  const name = `${titleOf(activity)} - ${t(`${activity.kind}.name`)}.html`;
  return (
    <>
      <Button
        look={isPrimary ? 'primary' : 'plain'}
        actsOnce
        onClick={() => send(write, ({ text }) => download(name, text, 'text/html'))}
      >
        <Download />
        {t('handOut.file')}
      </Button>
      <p className={fault ? parts.fault : parts.hint} aria-live="polite">
        {t(fault ? 'handOut.file.failed' : 'handOut.file.about')}
      </p>
    </>
  );
}

/** The two ways to send an activity home: a file, and a link that carries the list. */
export function HandOut({ activity }: { readonly activity: Activity }): ReactNode {
  const { t } = useWording();
  const app = useAddresses()?.homework;
  const code = useMemo(() => writeHomework(activity), [activity]);
  const link = app ? homeworkLink(app.address, code) : '';
  return (
    <>
      <p className={parts.hint}>{t('handOut.about')}</p>
      <DownloadButton activity={activity} isPrimary={app?.reach !== 'anywhere'} />
      <div className={parts.link}>
        <CopyText key={link} label={t('handOut.link')} text={link} />
      </div>
      {app && app.reach !== 'anywhere' && <p className={parts.note}>{t(`reach.${app.reach}`)}</p>}
      {link.length > LONG_LINK && <p className={parts.note}>{t('handOut.long')}</p>}
      <AddressSetting />
    </>
  );
}
