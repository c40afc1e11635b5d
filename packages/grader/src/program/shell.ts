/** One argument, as this system's shell must be given it. */
export function shellWord(text: string): string {
  if (/^[\w:./=@+-]+$/.test(text)) return text;
  return process.platform === 'win32'
    ? `"${text.replaceAll('"', '""')}"`
    : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A shell command with one more argument at its end. */
export function withArgument(command: string, argument: string): string {
  return `${command.trimEnd()} ${shellWord(argument)}`;
}

/** A shell command that gives some lines of letters, digits and spaces to another as its input. */
export function withInput(command: string, lines: readonly string[]): string {
  const reader = /[;&|\n]/.test(command) ? `(${command})` : command;
  return process.platform === 'win32'
    ? `(${lines.map((line) => `echo ${line}`).join('& ')}) | ${reader}`
    : `printf '%s\\n' ${lines.map(shellWord).join(' ')} | ${reader}`;
}
