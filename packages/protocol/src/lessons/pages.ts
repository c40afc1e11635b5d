/** The teacher's page, with any key that lets it make lessons. A fragment is never sent, or logged. */
export function teacherPath(key?: string): string {
  return key === undefined ? '/lessons' : `/lessons#key=${encodeURIComponent(key)}`;
}
