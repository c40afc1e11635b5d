/** The parts of a key press that decide whose it is. */
export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'ctrlKey' | 'metaKey' | 'altKey' | 'isComposing' | 'getModifierState'
>;

/** What has the focus: a text field, something that Enter presses, or nothing in particular. */
export type FocusKind = 'field' | 'button' | 'page';

/** Whether a key is meant for the game, rather than for the browser or the focused control. */
export function isGameKey(press: KeyPress, focus: FocusKind): boolean {
  // Windows reports AltGr, which types letters on many layouts, as Ctrl and Alt.
  const isShortcut =
    press.metaKey || ((press.ctrlKey || press.altKey) && !press.getModifierState('AltGraph'));
  if (isShortcut || press.isComposing || focus === 'field') return false;
  return focus === 'page' || (press.key !== 'Enter' && press.key !== ' ');
}
