import { useEffect, useState } from 'react';
import { findVoice } from '../voice.js';

/** This device's voice for a lesson's language: null if it has none, and undefined until that is known. */
export function useVoice(language: string | undefined): SpeechSynthesisVoice | null | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice | null>();
  useEffect(() => {
    if (language !== undefined) void findVoice(language).then(setVoice);
  }, [language]);
  return voice;
}
