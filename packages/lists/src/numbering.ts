/** A number as people label rows: `7`, `#7`, `7.`, `Card 7`. */
const LABEL = /^(?:card ?)?#?(\d+)[.):]?$/i;

/** A label or a bullet typed before a line's first entry, with no separator between them. */
const MARKER = /^ *((?:card ?)?#?\d+[.):]|•)[ \t]+(?=\S)/i;

/** Whether there are several labels, and they count up in ones from 0 or 1. */
export function countsUp(labels: readonly (string | undefined)[]): boolean {
  const numberOf = (label = ''): number => Number(LABEL.exec(label)?.[1]);
  const start = numberOf(labels[0]);
  return (
    labels.length > 1 && start <= 1 && labels.every((label, at) => numberOf(label) === start + at)
  );
}

/** Takes the numbers or bullets off a typed list, if most of its lines have them. */
export function withoutMarkers(text: string): string {
  if (!/[.):•]/.test(text)) return text;
  const lines = text.split('\n');
  const markers = lines.flatMap((line) => MARKER.exec(line)?.[1] ?? []);
  const isMarked =
    (countsUp(markers) || markers.every((marker) => marker === '•')) &&
    2 * markers.length > lines.filter((line) => line.trim()).length;
  return isMarked ? lines.map((line) => line.replace(MARKER, '')).join('\n') : text;
}
