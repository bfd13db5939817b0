import { Component, type ReactNode } from 'react';
import { Empty } from './states';

/** Keeps a failure in one part of the screen from blanking the rest. */
export class Boundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    const reload = (
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    );
    return (
      <div role="alert">
        <Empty icon="alert" title="This could not be shown" action={reload}>
          The fault is in this page, and your data is not affected.
        </Empty>
      </div>
    );
  }
}
