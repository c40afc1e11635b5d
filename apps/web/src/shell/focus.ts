/** What can hold the focus for a control inside it. */
const REGIONS = 'dialog[open], section, main';

function focusRegion(region: HTMLElement | null): void {
  if (region?.matches(':not(dialog, [tabindex])')) region.tabIndex = -1;
  region?.focus({ preventScroll: true });
}

/** Takes the focus from any control, so that every key goes to the game. */
export function focusBoard(): void {
  focusRegion(document.querySelector('main'));
}

/** A clicked button must not keep the focus, or get it back from its dialog: Space is the game's. */
export function releaseButton({ detail, target }: { detail: number; target: EventTarget }): void {
  const button = target instanceof Element ? target.closest('button') : null;
  // A keyboard or screen reader, whose `detail` is 0, keeps its place.
  if (detail > 0 && button && !button.closest('dialog')) focusBoard();
}

/** From now on, a focused control that is removed or disabled leaves the focus with its region. */
export function keepFocus(): void {
  /** The element that was focused last, and then its ancestors. */
  let path: HTMLElement[] = [];
  addEventListener('focusin', (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });

  new MutationObserver(() => {
    const [control] = path;
    if (!control || (control.isConnected && !control.matches(':disabled'))) return;
    if (document.activeElement !== document.body && document.activeElement !== control) return;
    const region = path.find((element) => element.isConnected && element.matches(REGIONS));
    if (region) focusRegion(region);
    else focusBoard();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
}
