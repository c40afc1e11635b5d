/** Why SQLite's native code may not load on a system, and what to do about it. */
export function sqliteAdvice({
  platform,
  arch,
}: Pick<NodeJS.Process, 'platform' | 'arch'>): string {
  const otherwise = 'or set DATABASE_URL to use PostgreSQL';
  if (platform !== 'win32')
    return `SQLite (libsql) will not load on ${platform} ${arch}. Install again with optional dependencies, ${otherwise}`;
  return arch === 'x64'
    ? `SQLite (libsql) will not load. It needs the Microsoft Visual C++ Redistributable (x64): install that, ${otherwise}`
    : `SQLite (libsql) has no build for Windows on ${arch}. Install again with the x64 build of Node.js, ${otherwise}`;
}
