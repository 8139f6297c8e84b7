import { Component, type ReactNode } from 'react';
import { PageBanner } from './page-banner';

interface Props {
  children: ReactNode;
  /** When this changes, the children get another try. */
  resetKey?: string;
}

export class ErrorBoundary extends Component<Props> {
  override state = { hasFailed: false };

  static getDerivedStateFromError = () => ({ hasFailed: true });

  override componentDidUpdate(before: Props) {
    if (this.state.hasFailed && before.resetKey !== this.props.resetKey) {
      this.setState({ hasFailed: false });
    }
  }

  override render() {
    return this.state.hasFailed ? (
      <PageBanner cause="This page ran into an error." />
    ) : (
      this.props.children
    );
  }
}
