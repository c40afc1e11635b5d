import { Command } from 'commander';
import { expect, it } from 'vitest';
import { addServeCommand } from './commands.js';

it.each(['proxy', '10.0.0.0/33', '::1/0', '127.0.0.1,'])('the proxy %s is refused', (proxy) => {
  const program = new Command().exitOverride().configureOutput({ writeErr: () => undefined });
  addServeCommand(program);
  expect(() => program.commands[0]!.parseOptions(['--trust-proxy', proxy])).toThrow(
    'Give IP addresses or ranges',
  );
});
