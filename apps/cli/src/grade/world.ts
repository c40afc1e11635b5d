import { checkWorld, readWorld, type Legend } from '@sprout-arcade/grader/grade';
import { fileText } from '@sprout-arcade/lists/file-text';
import { ExitStatus, InputError } from '../failure.js';
import { print } from '../output.js';
import { fileName, readBytes } from '../user-file.js';

/** The largest world fits, at four bytes a tile. */
const MOST_BYTES = 1_100_000;

/** The characters that the flags give, if none has two meanings. */
export function legendOf({ wall, unused, avatar, outdoor }: Legend): Legend {
  const legend = { wall, unused, avatar, outdoor };
  const meanings = new Map<string, string>();
  for (const [name, characters] of Object.entries(legend)) {
    if (characters === '' && name !== 'outdoor')
      throw new InputError(`--${name} needs a character.`);
    for (const character of characters) {
      const other = meanings.get(character) ?? name;
      if (other !== name)
        throw new InputError(`"${character}" cannot be both --${other} and --${name}.`);
      meanings.set(character, name);
    }
  }
  return legend;
}

/** Judges a world in a file, and prints the verdict. */
export async function runWorldCheck(
  path: string,
  flags: Legend & { json?: boolean },
): Promise<void> {
  const legend = legendOf(flags);
  const bytes = await readBytes(path, MOST_BYTES);
  const world =
    bytes.length > MOST_BYTES ? 'it is over 1.1 MB' : readWorld(fileText(bytes), legend);
  if (typeof world === 'string') throw new InputError(`${fileName(path)} is no world: ${world}.`);

  const { drawing, ...report } = checkWorld(world);
  const { valid, problems, warnings, rooms, hallways } = report;
  if (!valid) process.exitCode = ExitStatus.NEGATIVE_ANSWER;
  if (flags.json) return print(`${JSON.stringify(report)}\n`);

  const verdict = valid
    ? `Valid: ${world.width}×${world.height}, with ${rooms} rooms and ${hallways} hallways.`
    : 'Not valid.';
  const remarks = [...problems, ...warnings].map(({ message }) => message);
  return print([...(drawing ? [drawing] : []), ...remarks, verdict, ''].join('\n'));
}
