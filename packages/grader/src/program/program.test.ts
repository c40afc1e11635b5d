import { expect, onTestFinished, test, vi } from 'vitest';
import { startDialogue } from './dialogue.js';
import { runProgram } from './run.js';

const posix = test.skipIf(process.platform === 'win32');
const patient = (command: string) => ({ command, seconds: 60 });

function talkTo(command: string, seconds = 60) {
  const dialogue = startDialogue({ command, seconds });
  onTestFinished(dialogue.end);
  return dialogue;
}

posix('a run is given its argument as one word, and its environment', async () => {
  const program = { ...patient('printf "%s|%s" "$GREETING"'), env: { GREETING: 'hello' } };
  expect(await runProgram(program, "it's $HOME; *")).toBe("hello|it's $HOME; *");
});

posix.each([
  ['no-such-program-here', 'not-started', /not found/],
  ['echo broken >&2; exit 3; :', 'exited', /status 3/],
  ['yes', 'flooded', /over 1,000,000 characters/],
])('a run of "%s" is refused as %s', async (command, ending, message) => {
  const run = runProgram(patient(command), 'x');
  await expect(run).rejects.toMatchObject({ ending });
  await expect(run).rejects.toThrow(message);
});

posix('a fault carries the end of standard error', async () => {
  await expect(runProgram(patient('echo broken >&2; false'), 'x')).rejects.toMatchObject({
    errorOutput: 'broken',
  });
});

posix('a run that does not end is stopped', async () => {
  await expect(runProgram({ command: 'sleep', seconds: 0.05 }, '600')).rejects.toMatchObject({
    ending: 'hung',
  });
});

posix('a run does not wait for what it left in the background', async () => {
  expect(await runProgram(patient('sleep 600 & echo'), 'done')).toBe('done\n');
});

posix('a dialogue skips blank lines, trims, and takes a last line with no break', async () => {
  const { ask } = talkTo('read a; printf "\\n %s \\r\\n" "$a"; read b; printf %s "$b"');
  expect([await ask('one'), await ask('two')]).toEqual(['one', 'two']);
  await expect(ask('three')).rejects.toThrow('exited with status 0');
});

posix('a dialogue stops a program that is silent, or that never ends its line', async () => {
  await expect(talkTo('sleep 600', 0.05).ask('hello')).rejects.toMatchObject({ ending: 'hung' });
  await expect(talkTo('yes | tr -d "\\n"').ask('a')).rejects.toMatchObject({ ending: 'flooded' });
});

posix('ending a dialogue ends every process that the program started', async () => {
  const dialogue = talkTo('sleep 600 & echo $!; wait');
  const id = await dialogue.ask('which?');
  await dialogue.end();
  // A process that has ended may stay listed, as a zombie, until the system collects it.
  await vi.waitFor(
    async () =>
      expect(await runProgram(patient(`ps -o stat= -p ${id}; :`), 'x')).toMatch(/^\s*(Z.*\s*)?$/),
    30_000,
  );
});
