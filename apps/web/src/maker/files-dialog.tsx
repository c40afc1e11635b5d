import type { ExportFormat } from '@sprout-arcade/maker';
import { Download, FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../shell/button.js';
import { Dialog } from '../shell/dialog.js';
import { FileButton } from '../shell/file-button.js';
import fields from './fields.module.css';
import { useWording } from './use-wording.js';

interface FilesDialogProps {
  readonly canSave: boolean;
  readonly onSave: (format: ExportFormat) => void;
  readonly onOpen: (file: File) => void;
  readonly onClose: () => void;
}

/** Saves and opens the project, and saves the deck in every format but PDF. */
export function FilesDialog({ canSave, onSave, onOpen, onClose }: FilesDialogProps): ReactNode {
  const { t } = useWording();
  const saveButton = (format: ExportFormat): ReactNode => (
    <Button key={format} disabled={!canSave} onClick={() => onSave(format)}>
      <Download />
      {t(`export.${format}`)}
    </Button>
  );
  return (
    <Dialog title={t('export.title')} onClose={onClose}>
      <div className={fields.group}>
        <h3>{t('export.project.title')}</h3>
        <p className={fields.hint}>{t('export.project.about')}</p>
        <div className={fields.buttons}>
          {saveButton('project')}
          <FileButton accept=".json,application/json" onFiles={([file]) => onOpen(file)}>
            <FolderOpen />
            {t('export.open')}
          </FileButton>
        </div>
      </div>
      <div className={fields.group}>
        <h3>{t('export.pictures.title')}</h3>
        <div className={fields.buttons}>{(['svg', 'png'] as const).map(saveButton)}</div>
      </div>
      <div className={fields.group}>
        <h3>{t('export.lists.title')}</h3>
        <div className={fields.buttons}>{(['csv', 'json'] as const).map(saveButton)}</div>
      </div>
    </Dialog>
  );
}
