import '@fontsource-variable/fredoka/wght.css';
import '@fontsource-variable/nunito/wght.css';
import './styles/tokens.css';
import './styles/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { App } from './app.js';
import { keepFocus } from './shell/focus.js';
import { keepOffline } from './shell/offline.js';
import { startAudioOnGestures } from './shell/sound.js';
import { guardTaps } from './shell/tap-guard.js';

/** Starts the app in an element of the page. */
function start(root: HTMLElement): void {
  // This script is one folder below the app, whatever path the app is served under.
  const home = new URL(/* @vite-ignore */ '..', import.meta.url);

  // Browsers offer service workers over HTTPS and on localhost only.
  if (import.meta.env.PROD && 'serviceWorker' in navigator) {
    // Where it is refused, the app still works online.
    addEventListener('load', () => void keepOffline(home).catch(console.warn));
  }

  keepFocus();
  guardTaps();
  startAudioOnGestures();
  createRoot(root).render(
    <StrictMode>
      <BrowserRouter basename={home.pathname}>
        <App />
      </BrowserRouter>
    </StrictMode>,
  );
}

// In a browser that is too old, check-browser.js has put a message in its place.
const element = document.getElementById('root');
if (element) start(element);
