import type { ProgramFault } from './fault.js';
import { flooded, MOST_CHARACTERS, startGroup, type Program } from './process-group.js';
import { withArgument } from './shell.js';

/** Runs a program once, with no input, and gives what it printed. It rejects with a `ProgramFault`. */
export async function runProgram(
  program: Program,
  argument?: string,
  mostCharacters = MOST_CHARACTERS,
): Promise<string> {
  const command =
    argument === undefined ? program.command : withArgument(program.command, argument);
  const group = startGroup({ ...program, command });
  group.input.end();

  let printed = '';
  const faults: ProgramFault[] = [];
  const stop = (fault: ProgramFault): void => {
    faults.push(fault);
    group.kill();
    group.output.destroy();
  };
  group.output.on('data', (text: string) => {
    printed += text;
    if (printed.length > mostCharacters) stop(flooded(group, mostCharacters));
  });
  const timer = setTimeout(
    () => stop(group.fault('hung', `had not ended after ${program.seconds} s`)),
    program.seconds * 1000,
  );

  const exit = await group.ended;
  clearTimeout(timer);
  const fault = faults[0] ?? exit;
  if (fault) throw fault;
  return printed;
}
