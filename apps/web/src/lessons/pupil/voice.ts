// Only a voice on the device itself is used. Any other would send the word to a speech service.

/** What tells one voice from another. */
type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'localService' | 'default' | 'name'>;

/** Browsers list their voices in several goes, soon after they are first asked. */
const LISTING_MS = 2000;

/** A little slower than talk, as in a dictation. */
const RATE = 0.85;

/** Apple's devices list these joke voices among the real ones, and often first. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Android writes `en_GB`. A voice for Hong Kong speaks Cantonese, and so is no stand-in for Mandarin. */
const tagOf = (language: string): string =>
  language
    .toLowerCase()
    .replaceAll('_', '-')
    .replace(/^zh-hk/, 'yue-hk');

const baseOf = (language: string): string | undefined => tagOf(language).split('-')[0];

/** The best voice on the device for a language: that of its region, or else of another. */
export function chooseVoice<V extends Voice>(voices: readonly V[], language: string): V | null {
  const rank = (voice: V): number =>
    2 * Number(tagOf(voice.lang) === tagOf(language)) + Number(voice.default);
  const usable = voices.filter(
    ({ localService, lang, name }) =>
      localService && baseOf(lang) === baseOf(language) && !NOVELTY.test(name),
  );
  return usable.sort((a, b) => rank(b) - rank(a))[0] ?? null;
}

/** This device's voice for a language such as `en-GB`. To find that it has none takes two seconds. */
export function findVoice(language: string): Promise<SpeechSynthesisVoice | null> {
  if (!('speechSynthesis' in globalThis)) return Promise.resolve(null);
  const choose = (): SpeechSynthesisVoice | null =>
    chooseVoice(speechSynthesis.getVoices(), language);
  return new Promise((resolve) => {
    function look(): void {
      const voice = choose();
      if (voice) resolve(voice);
    }
    const signal = AbortSignal.timeout(LISTING_MS);
    signal.addEventListener('abort', () => resolve(choose()));
    speechSynthesis.addEventListener('voiceschanged', look, { signal });
    look();
  });
}

/** Reads some text aloud, in place of whatever is being read. */
export function speak(text: string, voice: SpeechSynthesisVoice): void {
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: RATE });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}
