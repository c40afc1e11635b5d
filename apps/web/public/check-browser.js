/* global window, document */
// Shows a plain message in place of the app, in a browser that is too old for it. This file is not
// compiled, so it keeps to syntax that any browser can read.
if (
  // These came with Safari 16.4, Firefox 115 and Chrome 111, in that order.
  !('OffscreenCanvas' in window) ||
  !('toSorted' in Array.prototype) ||
  !window.CSS.supports('color', 'color-mix(in srgb, red, red)')
) {
  document.body.innerHTML = document.getElementById('old-browser').innerHTML;
}
