import { useEffect, useEffectEvent, useState } from 'react';

/** The files directly in a folder. A reader gives them in batches, and ends with an empty one. */
async function filesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return files;
    for (const entry of batch.filter(({ isFile }) => isFile) as FileSystemFileEntry[]) {
      files.push(await new Promise<File>((...ends) => entry.file(...ends)));
    }
  }
}

async function filesOf({ items }: DataTransfer): Promise<File[]> {
  // The items are emptied once the event has passed, so all are taken before anything is awaited.
  const found = Array.from(items, async (item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory
      ? filesIn(entry as FileSystemDirectoryEntry)
      : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat();
}

/** Takes files and folders that are dropped anywhere on the page. True while some are held over it. */
export function useDrop(onDrop: (files: Promise<File[]>) => void): boolean {
  const [depth, setDepth] = useState(0);
  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'dragenter') setDepth((before) => before + 1);
    if (event.type === 'dragleave') setDepth((before) => Math.max(before - 1, 0));
    if (event.type !== 'drop') return;
    setDepth(0);
    onDrop(filesOf(event.dataTransfer));
  });

  useEffect(() => {
    const control = new AbortController();
    for (const type of ['dragenter', 'dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, (event) => onDrag(event), { signal: control.signal });
    }
    return () => control.abort();
  }, []);
  return depth > 0;
}
