import {
  buildProgram,
  gradeWordle,
  ProgramFault,
  readSteps,
  sendSteps,
  serverAt,
  shellWord,
  tryFewAnswers,
  withServer,
  type Start,
} from '@sprout-arcade/grader/grade';
import { foldWord, lettersOf, type WordLists } from '@sprout-arcade/wordle-core';
import { ExitStatus, InputError } from '../failure.js';
import { print } from '../output.js';
import { note } from '../user-file.js';
import { FILE_FLAGS } from '../user-file-flags.js';
import { readGuessFile, readWordFile, requireWords, selectWords } from '../wordle/word-file.js';
import type { GradeFlags, ServerFlags } from './flags.js';
import { runGrade } from './run.js';

/** One of each word, in the order of its file, whose two ends the grader tries. */
function distinct(words: readonly string[], without: readonly string[] = []): string[] {
  const seen = new Set(without.map((word) => foldWord(word)));
  return words.filter((word) => seen.size < seen.add(foldWord(word)).size);
}

async function readLists(flags: ServerFlags): Promise<WordLists> {
  if (flags.answers === undefined) {
    if (flags.guesses !== undefined) throw new InputError('--guesses needs --answers FILE.');
    return (await import('@sprout-arcade/wordle-core/words')).fiveLetterWords;
  }
  const file = await readWordFile(flags.answers, flags, {});
  const { length } = lettersOf(file.entries[0]?.text ?? '');
  const rule = `Every answer must have ${length} letters, as the first does.`;
  const answers = distinct(requireWords(file, [length, length], rule));
  if (flags.guesses === undefined) return { answers, guesses: [] };
  const guesses = selectWords(await readGuessFile(flags.guesses, flags, {}), [length, length]);
  return { answers, guesses: distinct(guesses, answers) };
}

function requireServer({ url, run }: ServerFlags): void {
  if (url !== undefined || run !== undefined) return;
  throw new InputError('give --url for a server that is running, or --run to start one.');
}

/** How to reach the server that the flags name. One that they start is built first, once. */
async function prepareServer(
  { url = '', run: command, build, timeLimit: seconds }: ServerFlags,
  folder?: string,
): Promise<Start> {
  if (command === undefined) return (_lists, use) => use(serverAt(url, seconds));
  const buildFault = build === undefined ? undefined : await buildProgram(build, folder);
  if (buildFault) return (_lists, use) => use(() => Promise.reject(buildFault));
  return (lists, use) => withServer({ command, seconds, folder }, lists, use);
}

/** Flags as they would be typed. One with no value is left out. */
function typed(flags: readonly (readonly [name: string, value?: string | number])[]): string[] {
  return flags.flatMap(([name, value]) =>
    value === undefined ? [] : `${name} ${shellWord(String(value))}`,
  );
}

/** The flags by which a command that repeats a failure reads the same words. */
function listFlagsOf(flags: ServerFlags): string {
  const layout = ['headerRows', 'separator', 'encoding', 'sheet', 'column', 'loneLines'] as const;
  return [
    ...typed([
      ['--answers', flags.answers],
      ['--guesses', flags.guesses],
    ]),
    ...typed(layout.map((name) => [FILE_FLAGS[name], flags[name]])),
    ...(flags.skipInvalid ? ['--skip-invalid'] : []),
  ].join(' ');
}

/** Runs `arcade grade wordle`. */
export async function runGradeWordle(
  flags: GradeFlags & ServerFlags & { readonly maxCommon: number },
): Promise<void> {
  const { url, run, answers } = flags;
  requireServer(flags);
  if (url !== undefined && answers === undefined) {
    throw new InputError('give the server’s own list of answers, with --answers FILE.');
  }
  const lists = await readLists(flags);
  if (lists.answers.length + lists.guesses.length < 2) {
    throw new InputError('no guess can miss with only one word. Give more, or add --guesses FILE.');
  }

  const server = {
    ...lists,
    flags: typed([
      ['--url', url],
      ['--run', run],
    ]).join(' '),
    listFlags: listFlagsOf(flags),
    isStarted: url === undefined,
  };
  await runGrade(flags, async (folder) => {
    const start = await prepareServer(flags, folder);
    const few = server.isStarted ? await tryFewAnswers(start, server) : undefined;
    return start(lists, (post) =>
      gradeWordle({ ...server, post }, flags.seed, flags.maxCommon, few),
    );
  });
}

/** Runs `arcade wordle send`. */
export async function runSend(
  texts: readonly string[],
  flags: ServerFlags & { readonly hide?: string },
): Promise<void> {
  const { url, hide } = flags;
  requireServer(flags);
  if (url !== undefined && hide !== undefined) {
    throw new InputError('--hide needs --run, since a running server chooses its own words.');
  }
  const steps = readSteps(texts);
  if (typeof steps === 'string') throw new InputError(steps);
  let lists = await readLists(flags);
  if (hide !== undefined) {
    const answers = distinct(hide.split(',').map((word) => word.trim()));
    if (answers.includes('') || new Set(answers.map((word) => lettersOf(word).length)).size > 1) {
      throw new InputError('--hide takes words of one length, with commas between.');
    }
    lists = { answers, guesses: distinct([...lists.answers, ...lists.guesses], answers) };
  }

  const start = await prepareServer(flags);
  await start(lists, async (post) => {
    try {
      for await (const line of sendSteps({ ...lists, post }, steps)) await print(`${line}\n`);
    } catch (error) {
      if (!(error instanceof ProgramFault)) throw error;
      note(`the server ${error.message}. ${error.errorOutput}`);
      process.exitCode = ExitStatus.NEGATIVE_ANSWER;
    }
  });
}
