/** The teacher's page, with the key that lets it make lessons. A fragment is never sent, or logged. */
export function teacherPath(key: string): string {
  return `/lessons#key=${encodeURIComponent(key)}`;
}
