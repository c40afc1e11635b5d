import { useEffect, useState } from 'react';
import type { SheetName } from './sheet.js';

const historyState = (): { sheet?: unknown } => (history.state as { sheet?: unknown } | null) ?? {};

/**
 * The dialog that covers the board. The helper's is noted in the page's history entry, so that it
 * opens again if a phone drops the page while its owner is on the other game's site.
 */
export function useSheet(): [SheetName | null, (sheet: SheetName | null) => void] {
  const [sheet, setSheet] = useState<SheetName | null>(() =>
    historyState().sheet === 'helper' ? 'helper' : null,
  );
  useEffect(() => {
    const noted = sheet === 'helper' ? sheet : undefined;
    if (historyState().sheet !== noted)
      history.replaceState({ ...historyState(), sheet: noted }, '');
  }, [sheet]);
  return [sheet, setSheet];
}
