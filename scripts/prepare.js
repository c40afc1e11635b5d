// Builds the command when npm installs this repository from a git URL. npm runs this several times,
// and pnpm runs it on every install, so it acts only under npm and only while there is no build.
import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm') ?? false;

if (!isPnpm && !existsSync(join(root, 'apps/cli/dist/index.js'))) {
  // npm knows nothing of pnpm's workspace, so what it installed is of no use.
  rmSync(join(root, 'node_modules'), { recursive: true, force: true });

  // Left in place, these would turn the build's own install into a global one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^npm_config_(global|.*prefix)$/i.test(name)),
  );
  for (const command of [
    'install --frozen-lockfile',
    'turbo run build --filter=@sprout-arcade/cli',
  ]) {
    execSync(`npx -y pnpm@12.30.1 ${command}`, { cwd: root, env, stdio: ['ignore', 2, 2] });
  }
}
