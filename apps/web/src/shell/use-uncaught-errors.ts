import { useEffect, useState } from 'react';

/** Hands the error boundary what is thrown by a key, click or frame, which React does not catch. */
export function useUncaughtErrors(): void {
  const [error, setError] = useState<Error | null>(null);

  useEffect(() => {
    function hear(event: ErrorEvent): void {
      // A worker's failure has no `error`, and its controller reports it.
      if (event.error instanceof Error) setError(event.error);
    }
    addEventListener('error', hear);
    return () => removeEventListener('error', hear);
  }, []);

  if (error) throw error;
}
