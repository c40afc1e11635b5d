import type { LessonRefusal, Refused } from '@sprout-arcade/lessons';
import { useRef, useState } from 'react';
import { useWording } from './use-wording.js';

interface Request {
  /** Why the latest request was turned down, if it was. */
  readonly fault: string | undefined;
  /** Makes a request, unless another is under way. */
  readonly send: <Reply extends object>(
    request: () => Promise<Reply | Refused>,
    onDone?: (reply: Reply) => void,
  ) => void;
}

/** One request at a time, so that a double tap acts once. */
export function useRequest(): Request {
  const { refusalText } = useWording();
  const [refusal, setRefusal] = useState<LessonRefusal>();
  const isSending = useRef(false);
  return {
    fault: refusal && refusalText(refusal),
    send(request, onDone) {
      if (isSending.current) return;
      isSending.current = true;
      setRefusal(undefined);
      void request().then((reply) => {
        isSending.current = false;
        if ('refusal' in reply) setRefusal(reply.refusal);
        else onDone?.(reply);
      });
    },
  };
}
