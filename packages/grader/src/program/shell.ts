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
