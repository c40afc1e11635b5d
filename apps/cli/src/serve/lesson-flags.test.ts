import { Command } from 'commander';
import { expect, it } from 'vitest';
import { withLessonFlags } from './lesson-flags.js';

function parse(...args: string[]) {
  const command = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  return withLessonFlags(command).parse(args, { from: 'user' }).opts();
}

it.each(['', '/', '/index.html'])(
  'an address for homework that ends in "%s" is its folder',
  (end) => {
    expect(parse('--homework-url', `https://Example.org/arcade${end}`)).toEqual({
      homeworkUrl: 'https://example.org/arcade/',
    });
  },
);

it.each(['example.org', 'javascript:1', 'https://example.org/#top', 'https://ann:pw@example.org'])(
  '%s is no address for homework',
  (text) => expect(() => parse('--homework-url', text)).toThrow('the app’s home page'),
);

it.each(['secret', 'sixteen or more, with spaces'])('"%s" is no key', (text) => {
  expect(() => parse('--teacher-key', text)).toThrow('Give 16 to 64');
});
