import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, systemReason } from '../failure.js';
import { print } from '../output.js';
import type { Starter } from './starter.js';
import { filesOf, gradingCommand } from './project.js';

/** Writes a starter into a folder, or writes nothing if any of its files is there already. */
export async function writeStarter(starter: Starter, folder: string, json: boolean): Promise<void> {
  const contents = [...filesOf(starter)].map(([name, text]) => ({
    path: join(folder, name),
    text,
  }));
  const files = contents.map(({ path }) => path);
  try {
    mkdirSync(folder, { recursive: true });
    const taken = files.find((path) => lstatSync(path, { throwIfNoEntry: false }));
    if (taken)
      throw new InputError(`${taken} exists, and may hold your work. Name another folder.`);
    for (const { path, text } of contents) writeFileSync(path, text, { flag: 'wx' });
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? new InputError(`cannot write to the folder ${folder}: ${reason}.`) : error;
  }

  const command = gradingCommand(starter);
  await print(
    json
      ? `${JSON.stringify({ files, command })}\n`
      : `${files.join('\n')}\n\nFill in each TODO. Then, in ${folder}, run:\n  ${command}\n`,
  );
}
