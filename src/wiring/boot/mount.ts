import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';

/** The only user of React DOM's client, so that the rest can start before it has arrived. */
export function mount(view: ReactNode): void {
  createRoot(document.getElementById('root') ?? document.body).render(view);
}
