import { cardsPerPage, type Project } from '@sprout-arcade/dobble-print/maker';
import { Download, Ellipsis, Play, TriangleAlert, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../shell/button.js';
import { download } from '../shell/download.js';
import { useStore } from '../shell/use-store.js';
import styles from './download-bar.module.css';
import { makeDownload, type Format } from './downloads.js';
import { FilesDialog } from './files-dialog.js';
import type { Job } from './jobs.js';
import type { Maker } from './maker.js';
import { useWording } from './use-wording.js';
import { noticeOf } from './workbench.js';

function Notices({ maker }: { readonly maker: Maker }): ReactNode {
  const { t, sayNotice } = useWording();
  const { notices } = useStore(maker);
  if (notices.length === 0) return null;
  return (
    <div className={styles.notices} role="alert">
      <TriangleAlert />
      <ul tabIndex={0} aria-label={t('notice.title')}>
        {notices.map((notice, at) => (
          <li key={at}>{sayNotice(notice)}</li>
        ))}
      </ul>
      <Button look="icon" aria-label={t('notice.dismiss')} onClick={maker.dismiss}>
        <X />
      </Button>
    </div>
  );
}

function Progress({ job: { kind, done, total } }: { readonly job: Job }): ReactNode {
  const { t } = useWording();
  return (
    <span className={styles.progress}>
      <progress aria-label={t(`job.${kind}`)} max={total || 1} value={done} />
      {total > 0 && t('job.progress', { done, total })}
    </span>
  );
}

function Sheets({ project }: { readonly project: Project }): ReactNode {
  const { t, sayNotice } = useWording();
  try {
    const perPage = cardsPerPage(project);
    const count = Math.ceil(project.cards.length / perPage);
    return t('deck.sheets', { perPage, count, paper: t(`setting.${project.print.paper}`) });
  } catch (error) {
    return sayNotice(noticeOf(error));
  }
}

/** What the deck is or what is being done to it, anything that went wrong, and the ways to take it away. */
export function DownloadBar({ maker }: { readonly maker: Maker }): ReactNode {
  const { t, guideText } = useWording();
  const navigate = useNavigate();
  const { project } = useStore(maker);
  const [job] = useStore(maker.jobs);
  const [isOpen, setIsOpen] = useState(false);
  const [saved, setSaved] = useState<{ project: Project; format: Format; name: string }>();
  const canSave = project !== null && !job;

  function save(format: Format): void {
    if (!project) return;
    setIsOpen(false);
    setSaved(undefined);
    maker.jobs
      .run('export', async (task) => {
        const file = await makeDownload(project, format, guideText(), task);
        task.signal.throwIfAborted();
        download(file.name, file.content, file.type);
        maker.tell(file.problems ?? []);
        setSaved({ project, format, name: file.name });
      })
      .catch((error: unknown) => maker.tell([noticeOf(error)]));
  }

  function detail(): ReactNode {
    if (saved?.project !== project) return project && <Sheets project={project} />;
    return t(saved.format === 'pdf' ? 'export.saved-pdf' : 'export.saved', { name: saved.name });
  }

  const summary = project
    ? t('deck.summary', { cards: project.cards.length, size: project.cards[0]?.length ?? 0 })
    : t('deck.none');
  return (
    <div className={styles.foot}>
      <Notices maker={maker} />
      <div className={styles.bar}>
        <div className={styles.summary}>
          <p role="status">
            <strong>{job ? t(`job.${job.kind}`) : summary}</strong>{' '}
            {!job && <span>{detail()}</span>}
          </p>
          {job && <Progress job={job} />}
        </div>
        <div className={styles.actions}>
          <Button
            aria-label={t('export.play.label')}
            disabled={!canSave}
            onClick={() => void navigate('/dobble?deck=home-made')}
          >
            <Play />
            <span>{t('export.play')}</span>
          </Button>
          <Button aria-label={t('export.more')} onClick={() => setIsOpen(true)}>
            <Ellipsis />
            <span>{t('export.more')}</span>
          </Button>
          {/* One button, so that the focus stays on it. A double click's second half cancels nothing. */}
          <Button
            look={job ? 'plain' : 'primary'}
            disabled={!job && !project}
            onClick={({ detail: clicks }) => {
              if (clicks > 1) return;
              if (job) maker.jobs.cancel();
              else save('pdf');
            }}
          >
            {job ? <X /> : <Download />}
            {t(job ? 'job.cancel' : 'export.pdf')}
          </Button>
        </div>
      </div>
      {isOpen && (
        <FilesDialog
          canSave={canSave}
          onSave={save}
          onOpen={(file) => {
            setIsOpen(false);
            maker.openProject(file);
          }}
          onClose={() => setIsOpen(false)}
        />
      )}
    </div>
  );
}
