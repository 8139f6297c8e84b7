import type { ReactNode } from 'react';

/** Gives bare text an element, so that it keeps updating on a translated page. */
export const ownText = (node: ReactNode): ReactNode =>
  node && typeof node !== 'object' ? <span>{node}</span> : node;
