/** The parts of a key press that decide whose it is. */
export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'isComposing' | 'getModifierState'
>;

/** What has the focus. A `control` is a slider, radio button or checkbox. */
export type FocusKind = 'field' | 'control' | 'button' | 'page';

/** The keys that each kind of focused element needs for itself. */
const OWN_KEYS: Readonly<Record<FocusKind, RegExp | null>> = {
  field: /^/,
  control: /^( |Arrow.+|Page.+|Home|End)$/,
  button: /^( |Enter)$/,
  page: null,
};

/** A Mac reports Option as Alt, and types accents and letters beyond A to Z with it. */
const TYPED_WITH_OPTION = /^(Dead|(?![a-z])\p{L})$/iu;

/** Whether a key is meant for the game, rather than for the browser or the focused control. */
export function isGameKey(press: KeyPress, focus: FocusKind): boolean {
  // Windows reports AltGr, which types letters on many layouts, as Ctrl and Alt.
  const isAltGraph = press.getModifierState('AltGraph');
  const isOption = !press.ctrlKey && TYPED_WITH_OPTION.test(press.key);
  const isShortcut = press.metaKey || ((press.ctrlKey || press.altKey) && !isAltGraph && !isOption);
  return !isShortcut && !press.isComposing && !OWN_KEYS[focus]?.test(press.key);
}

/** The parts of a key press that say which key it was. */
type KeyPlace = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'altKey'>;

/** The digit on a key of the top row. AZERTY and Czech keyboards type it only with Shift. */
export function digitOf({ key, code, shiftKey, altKey }: KeyPlace): string | undefined {
  if (/^\d$/.test(key)) return key;
  return shiftKey || altKey ? undefined : /^Digit(\d)$/.exec(code)?.[1];
}
