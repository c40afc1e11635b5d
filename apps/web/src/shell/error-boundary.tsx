import { Component, type ReactNode } from 'react';
import { FailedPage } from './notice-page.js';

interface State {
  readonly failed: boolean;
}

/** Keeps one game's error from blanking the app. React offers this to classes only. */
export class ErrorBoundary extends Component<{ readonly children: ReactNode }, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError(): State {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <FailedPage /> : this.props.children;
  }
}
