import { stringifyRun, writeLink, type Run } from '@sprout-arcade/byow-core/expedition';
import {
  LINK_MARK,
  readSharedRun,
  sharedFileName,
  type ExpeditionController,
} from '@sprout-arcade/play/byow/expedition';
import { Download } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { Button } from '../../../shell/button.js';
import { CopyText } from '../../../shell/copy-text.js';
import { download } from '../../../shell/download.js';
import { useExpeditionMessages } from '../use-byow-messages.js';

/** Hands the player a run as a file. */
export function downloadRun(run: Run): void {
  download(sharedFileName(run), stringifyRun(run));
}

/** A run as a link to copy, and as a file. */
export function Share({ run }: { readonly run: Run }): ReactNode {
  const t = useExpeditionMessages();
  const link = new URL(location.pathname + LINK_MARK + writeLink(run), location.href);
  return (
    <>
      <CopyText label={t('share.link')} text={link.href} />
      <Button actsOnce onClick={() => downloadRun(run)}>
        <Download />
        {t('share.file')}
      </Button>
    </>
  );
}

/** Replays the run in the page's address. It then leaves the address, or a reload would show it again. */
export function useSharedRun(controller: ExpeditionController): void {
  const { hash, pathname } = useLocation();
  const navigate = useNavigate();
  useEffect(() => {
    if (!hash.startsWith(LINK_MARK)) return;
    controller.watch(readSharedRun(hash));
    void navigate(pathname, { replace: true });
  }, [controller, hash, pathname, navigate]);
}
