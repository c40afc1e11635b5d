import { InvalidArgumentError, Option, type Command } from 'commander';

/** The flags of `arcade serve` that are about lessons, once parsed. */
export interface LessonFlags {
  readonly teacherKey?: string;
  readonly openLessons?: boolean;
  readonly homeworkUrl?: string;
}

/** Nothing limits guesses at the key but the rate of requests, so it must be long. */
function teacherKey(text: string): string {
  if (/^[\w-]{16,64}$/.test(text)) return text;
  throw new InvalidArgumentError('Give 16 to 64 of the letters A to Z, digits, - and _.');
}

/** The folder that the app is in. Links are made relative to it, so it ends with a slash. */
function appAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol) || url.username !== '' || /[?#]/.test(url.href)) {
    throw new InvalidArgumentError(
      'Give the address of the app’s home page, such as https://example.org/arcade/.',
    );
  }
  return url.href.replace(/\/(index\.html)?$|$/, '/');
}

/** Adds the flags about lessons. */
export function withLessonFlags(command: Command): Command {
  const options = [
    new Option('--teacher-key <key>', 'the key in the teacher’s address, to replace the usual one')
      .env('ARCADE_TEACHER_KEY')
      .argParser(teacherKey),
    new Option('--open-lessons', 'let anyone make a lesson, with no key'),
    new Option('--homework-url <url>', 'a static copy of the app, for homework links to use')
      .env('ARCADE_HOMEWORK_URL')
      .argParser(appAddress),
  ];
  for (const option of options) command.addOption(option.helpGroup('Lessons:'));
  return command;
}
