import { firstPack, paperNeeded, type Project } from '@sprout-arcade/dobble-print/maker';
import {
  noticeOf,
  type ExportFormat,
  type Job,
  type Maker,
  type SavedFile,
} from '@sprout-arcade/maker';
import { Download, Ellipsis, Play } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../shell/button.js';
import { useStore } from '../shell/use-store.js';
import styles from './download-bar.module.css';
import { FilesDialog } from './files-dialog.js';
import { Notices } from './notices.js';
import { useWording } from './use-wording.js';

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
    const { cardsPerPage: perPage, sheets: count } = paperNeeded(project);
    return t('deck.sheets', { perPage, count, paper: t(`setting.${project.print.paper}`) });
  } catch (error) {
    return sayNotice(noticeOf(error));
  }
}

/** A tap on a phone's button leaves the focus in a field, whose value would then not be taken. */
function endEditing(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

interface DownloadBarProps {
  readonly maker: Maker;
  /** How many of the user's symbols are on no card. It is said here, where nobody can miss it. */
  readonly unused: number;
  /** The label of a setting that holds a value out of range. */
  readonly badSetting: string | undefined;
}

/** What the deck is or what is being done to it, anything that went wrong, and the ways to take it away. */
export function DownloadBar({ maker, unused, badSetting }: DownloadBarProps): ReactNode {
  const { t } = useWording();
  const navigate = useNavigate();
  const { project } = useStore(maker);
  const jobs = useStore(maker.jobs);
  const job = jobs.find(({ kind }) => kind !== 'export') ?? jobs[0];
  const downloadButton = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);
  const [saved, setSaved] = useState<SavedFile>();
  const canSave = project !== null && !job && !badSetting;

  function save(format: ExportFormat): void {
    setIsOpen(false);
    setSaved(undefined);
    void maker.download(format).then((file) => file && setSaved(file));
  }

  function detail(): ReactNode {
    if (badSetting) return <em>{t('export.bad-setting', { setting: badSetting })}</em>;
    if (saved?.project !== project) return project && <Sheets project={project} />;
    return t(saved.format === 'pdf' ? 'export.saved-pdf' : 'export.saved', { name: saved.name });
  }

  const summary = project
    ? t(project.packs ? 'deck.summary-packs' : 'deck.summary', {
        cards: firstPack(project).cards.length,
        size: project.cards[0]?.length ?? 0,
      })
    : t('deck.none');
  return (
    <div className={styles.foot}>
      <Notices maker={maker} />
      <div className={styles.bar}>
        <div className={styles.summary}>
          <p role="status">
            <strong>{job ? t(`job.${job.kind}`) : summary}</strong>{' '}
            {!job && <span>{detail()}</span>}{' '}
            {!job && unused > 0 && <em>{t('deck.unused', { count: unused })}</em>}
          </p>
          {job && <Progress job={job} />}
        </div>
        {job && (
          <Button
            onClick={() => {
              maker.cancel();
              downloadButton.current?.focus();
            }}
          >
            {t('job.cancel')}
          </Button>
        )}
        <div className={styles.actions} onPointerDown={endEditing}>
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
          <Button
            ref={downloadButton}
            look="primary"
            disabled={Boolean(badSetting) || (!job && !project)}
            onClick={() => save('pdf')}
          >
            <Download />
            {t('export.pdf')}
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
