/** A number as people label rows: `7`, `#7`, `7.`, `(7)`, `7、`, `Card 7`. */
const LABEL = /^(?:card ?)?[#(（]?(\p{Nd}+)[.):、．）]?$/iu;

/** What is typed before a line's first entry, with no separator between them. */
const MARKER = new RegExp(
  [
    // Word copies its own bullets as U+F0B7 and U+F0A7.
    /((?:card ?)?[#(]?\p{Nd}+[.):]|[•◦\uf0b7\uf0a7])[ \t]+(?=\S)/u,
    /([(（]?\p{Nd}+[.)、．）])\u3000?(?=\p{L})/u,
    // Each of these could be a symbol, or the sign of a number.
    /([-–*·・●○▪■□☐]) +(?=\p{L})/u,
  ]
    .map(({ source }) => `^ *${source}`)
    .join('|'),
  'iu',
);

const SURE_BULLET = /^[•◦\uf0b7\uf0a7]$/;

/** A symbol is on most of a deck's cards only if there are three, so it starts two lines at most. */
const FEWEST_BULLETS = 3;

/** Unicode keeps a living script's digits in order, from a code that ends in hexadecimal 0 or 6. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  const startsAtZero = /\p{Nd}/u.test(String.fromCodePoint(code - (code % 16)));
  return (code % 16) - (startsAtZero ? 0 : 6);
}

function numberOf(label = ''): number {
  const digits = LABEL.exec(label)?.[1];
  return Number(digits?.replace(/[^0-9]/gu, (digit) => String(digitValue(digit))));
}

/** Whether there are several labels, and they count up in ones from 0 or 1. */
export function countsUp(labels: readonly (string | undefined)[]): boolean {
  const start = numberOf(labels[0]);
  return (
    labels.length > 1 && start <= 1 && labels.every((label, at) => numberOf(label) === start + at)
  );
}

function areBullets(markers: readonly string[]): boolean {
  const [first = ''] = markers;
  if (markers.every((marker) => SURE_BULLET.test(marker))) return true;
  return (
    markers.length >= FEWEST_BULLETS &&
    first.length === 1 &&
    markers.every((marker) => marker === first)
  );
}

/** Takes the numbers or bullets off a typed list, if most of its lines have them. */
export function withoutMarkers(text: string): string {
  if (!/[^A-Za-z\n]/.test(text)) return text;
  const lines = text.split('\n');
  const markers = lines.flatMap((line) => MARKER.exec(line)?.slice(1).find(Boolean) ?? []);
  const isMarked =
    (countsUp(markers) || areBullets(markers)) &&
    2 * markers.length > lines.filter((line) => line.trim()).length;
  return isMarked ? lines.map((line) => line.replace(MARKER, '')).join('\n') : text;
}

/** `[3]` before a card, or as R prints them, `[3,]` in a matrix and `[[3]]` above `[1]` in a list. */
const INDEX = /^ *\[(?:(\d+),?\]:? +(?=[^\s,\]])|\[(\d+)\]\]\n\[1\] )/gm;

/** The line above R's matrix. */
const COLUMN_INDEXES = /^(?: *\[,\d+\])+ *$/m;

/** Takes the bracketed numbers off a printed deck, which would otherwise be read as its cards. */
export function withoutIndexes(text: string): string {
  const numbers = Array.from(text.matchAll(INDEX), (found) => found[1] ?? found[2]);
  if (!countsUp(numbers)) return text;
  return text.replace(COLUMN_INDEXES, '').replace(INDEX, (index) => index.replace(/./g, ''));
}
