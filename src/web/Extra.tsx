import { Component, type ReactNode, Suspense } from 'react';

/** For a part, often a lazy one, that its page can do without. Its failure is told as a mishap, and the page stays. */
export class Extra extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    reportError(error);
  }

  override render(): ReactNode {
    return !this.state.failed && <Suspense>{this.props.children}</Suspense>;
  }
}
