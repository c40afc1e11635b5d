/** Why a program gave no answer. The message follows its name: "exited with status 1". */
export class ProgramFault extends Error {
  readonly ending: 'not-started' | 'exited' | 'hung' | 'flooded';
  /** The end of what it wrote to standard error. */
  readonly errorOutput: string;

  constructor(ending: ProgramFault['ending'], message: string, errorOutput = '') {
    super(message);
    this.ending = ending;
    this.errorOutput = errorOutput;
  }
}

/** Another's text, without the codes that would control a terminal. Line breaks stay. */
export function printable(text: string): string {
  return text
    .replace(/\r\n/g, '\n')
    .replace(/\t/g, ' ')
    .replace(/(?!\n)[\p{Cc}\p{Bidi_Control}]/gu, '\uFFFD');
}

const LONGEST_QUOTE = 200;

/** The start of another's text, on one line and in quotes. */
export function quote(text: string): string {
  const start = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `"${printable(start).replace(/\n/g, '\\n')}"`;
}
