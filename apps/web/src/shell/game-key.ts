/** The parts of a key press that decide whose it is. */
export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'isComposing' | 'getModifierState'
>;

/** What has the focus: a text field, something that Enter presses, or nothing in particular. */
export type FocusKind = 'field' | 'button' | 'page';

/** A Mac reports Option as Alt, and types accents and letters beyond A to Z with it. */
const TYPED_WITH_OPTION = /^(Dead|(?![a-z])\p{L})$/iu;

/** Whether a key is meant for the game, rather than for the browser or the focused control. */
export function isGameKey(press: KeyPress, focus: FocusKind): boolean {
  // Windows reports AltGr, which types letters on many layouts, as Ctrl and Alt.
  const isAltGraph = press.getModifierState('AltGraph');
  const isOption = !press.ctrlKey && TYPED_WITH_OPTION.test(press.key);
  const isShortcut = press.metaKey || ((press.ctrlKey || press.altKey) && !isAltGraph && !isOption);
  if (isShortcut || press.isComposing || focus === 'field') return false;
  return focus === 'page' || (press.key !== 'Enter' && press.key !== ' ');
}
