import { summaryOf, type Run } from '@sprout-arcade/byow-core/expedition';
import { fileText } from '@sprout-arcade/lists/file-text';
import { createTranslator } from '@sprout-arcade/locales';
import { byowMessages } from '@sprout-arcade/locales/byow';
import { expeditionMessages } from '@sprout-arcade/locales/expedition';
import {
  describeOutcome,
  joinWords,
  LINK_MARK,
  readSharedRun,
  summaryFactsOf,
} from '@sprout-arcade/play/byow/expedition';
import { InputError } from '../failure.js';
import { fileName, readBytes } from '../user-file.js';

const t = joinWords(createTranslator(expeditionMessages), createTranslator(byowMessages));

/** The expedition in a link, or in a file that holds a run or a link. */
export async function readRun(source: string): Promise<Run> {
  const isLink = source.includes(LINK_MARK);
  const reading = readSharedRun(isLink ? source : fileText(await readBytes(source)));
  if ('value' in reading) return reading.value;
  const name = isLink ? 'the link' : fileName(source);
  throw new InputError(
    `${name} is not an expedition that can be opened. ${t(`fault.${reading.fault}`)}`,
  );
}

/** Plays an expedition again from its seed and moves, and prints how it went. */
export async function verifyRun(
  source: string,
  { json }: { readonly json?: boolean },
): Promise<void> {
  const summary = summaryOf(await readRun(source));
  const facts = summaryFactsOf(summary, t).map(({ name, detail }) =>
    detail ? `${name}: ${detail}` : name,
  );
  console.log(json ? JSON.stringify(summary) : [describeOutcome(summary, t), ...facts].join('\n'));
}
