import styles from './tap-shield.module.css';

/** Longer than the gap within a double tap, and shorter than it takes to read a screen and aim. */
const SHIELD_MS = 500;

/** Taps that keep coming are still meant for the old screen, but nobody is locked out for good. */
const MOST_RENEWALS = 4;

/** A part of the window, in CSS pixels. */
type Area = Pick<DOMRect, 'x' | 'y' | 'width' | 'height'>;

/** Whether an element is one that `shield` made. */
export function isShield(target: EventTarget | null): boolean {
  return target instanceof Element && target.hasAttribute('data-shield');
}

/**
 * Lays an invisible element over an area for a moment. It takes whatever a finger or mouse does
 * there, and is nothing to a keyboard or a screen reader.
 */
export function shield({ x, y, width, height }: Area): void {
  const element = document.createElement('div');
  element.className = styles.shield ?? '';
  element.toggleAttribute('data-shield');
  element.style.translate = `${x}px ${y}px`;
  element.style.width = `${width}px`;
  element.style.height = `${height}px`;
  // Everything outside a modal dialog is inert.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(element);

  const life = element.animate(null, SHIELD_MS);
  life.onfinish = () => element.remove();
  let renewals = 0;
  element.onpointerdown = () => {
    if (renewals++ < MOST_RENEWALS) life.currentTime = 0;
  };
  // The focus stays where it was.
  element.onmousedown = (event) => event.preventDefault();
}
