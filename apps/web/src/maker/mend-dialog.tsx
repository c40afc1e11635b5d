import type { Completion } from '@sprout-arcade/dobble-core';
import type { Project } from '@sprout-arcade/dobble-print/maker';
import { readDeck } from '@sprout-arcade/lists';
import {
  findLostCards,
  noticeOf,
  readProjectFile,
  type Maker,
  type Notice,
} from '@sprout-arcade/maker';
import { describeMending } from '@sprout-arcade/maker/mend';
import { FolderOpen } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { ListInput } from '../lists/list-input.js';
import { contentsOf, type ListSource } from '../lists/list-source.js';
import { Button } from '../shell/button.js';
import { Choice } from '../shell/choice.js';
import { Dialog } from '../shell/dialog.js';
import { FileButton } from '../shell/file-button.js';
import { useStore } from '../shell/use-store.js';
import fields from './fields.module.css';
import { LostCards } from './lost-cards.js';
import { MendResult } from './mend-result.js';
import { useWording } from './use-wording.js';

interface MendDialogProps {
  readonly maker: Maker;
  readonly source: ListSource;
  /** The project file of the deck to mend, if the user has given one. */
  readonly file: File | undefined;
  readonly onChange: (source: ListSource) => void;
  readonly onFile: (file: File) => void;
  readonly onClose: () => void;
}

const ORIGINS = ['any', 'page', 'file'] as const;

/** A search for lost cards. Its outcome is shown only until `source` is edited. */
interface Search {
  readonly source: ListSource;
  readonly outcome: Completion<string> | 'working' | 'failed';
}

/** What a project file holds, once it has been read. */
function useProjectFile(file: File | undefined): Project | Notice | undefined {
  const [read, setRead] = useState<{ file: File; contents: Project | Notice }>();
  useEffect(() => {
    if (!file) return undefined;
    let isWanted = true;
    void readProjectFile(file)
      .catch(noticeOf)
      .then((contents) => isWanted && setRead({ file, contents }));
    return () => {
      isWanted = false;
    };
  }, [file]);
  return read?.file === file ? read?.contents : undefined;
}

/** Finds the cards lost from a deck: by its project if there is one, or else from those that remain. */
export function MendDialog({ maker, source, file, ...on }: MendDialogProps): ReactNode {
  const { t, sayNotice } = useWording();
  const onPage = useStore(maker).project;
  const opened = useProjectFile(file);
  const [choice, setChoice] = useState<{ origin: (typeof ORIGINS)[number]; file?: File }>();
  // A file that is dropped on the page is chosen by that.
  const origin = file && choice?.file !== file ? 'file' : (choice?.origin ?? 'any');
  const [fromFile, fault] = opened && 'code' in opened ? [undefined, opened] : [opened];
  const project = { any: undefined, page: onPage, file: fromFile }[origin];

  const [search, setSearch] = useState<Search>();
  const reading = useMemo(() => {
    const contents = contentsOf(source);
    return contents && readDeck(contents, source.options);
  }, [source]);
  const outcome = search?.source === source ? search.outcome : undefined;
  const isWorking = outcome === 'working' && origin === 'any';
  const lost =
    outcome && project && reading?.ok ? findLostCards(project, reading.items, t) : undefined;

  useEffect(() => {
    if (!isWorking || !reading?.ok) return;
    const control = new AbortController();
    const cards = reading.items.map(({ symbols }) => symbols);
    maker.runTask('mend', cards, { signal: control.signal }).then(
      (completion) => setSearch({ source, outcome: completion }),
      () => {
        if (!control.signal.aborted) setSearch({ source, outcome: 'failed' });
      },
    );
    return () => control.abort();
  }, [isWorking, maker, reading, source]);

  return (
    <Dialog title={t('mend.title')} onClose={on.onClose}>
      <Choice
        label={t('mend.origin')}
        options={ORIGINS.filter((each) => each !== 'page' || onPage)}
        value={origin}
        nameOf={(each) => t(`mend.origin.${each}`)}
        onChange={(each) => setChoice({ origin: each, file })}
      />
      <p className={fields.hint}>{t(origin === 'any' ? 'mend.about' : 'mend.about-project')}</p>
      {origin === 'file' && (
        <FileButton accept=".json,application/json" onFiles={([chosen]) => on.onFile(chosen)}>
          <FolderOpen />
          {t('export.open')}
        </FileButton>
      )}
      {origin === 'file' && file && (
        <p className={fault ? fields.fault : fields.hint} role="status">
          {fault ? sayNotice(fault) : file.name}
        </p>
      )}
      <ListInput
        kind="deck"
        label={t('mend.label')}
        source={source}
        reading={reading}
        onChange={on.onChange}
      />
      <Button
        look={lost ? 'plain' : 'primary'}
        disabled={!reading?.ok || (origin !== 'any' && !project)}
        onClick={() => setSearch(isWorking ? undefined : { source, outcome: 'working' })}
      >
        {t(isWorking ? 'mend.stop' : 'mend.start')}
      </Button>
      {outcome === 'failed' && (
        <p className={fields.fault} role="alert">
          {t('notice.failed')}
        </p>
      )}
      {origin === 'any' && typeof outcome === 'object' && reading?.ok && (
        <MendResult mending={describeMending(outcome, reading.items, t)} />
      )}
      {lost && <MendResult mending={lost} />}
      {project && (
        <LostCards
          key={[origin, file?.name, file?.lastModified, lost?.positions].join()}
          maker={maker}
          project={project}
          found={lost?.positions ?? []}
        />
      )}
    </Dialog>
  );
}
