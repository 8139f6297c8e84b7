import { useEffect } from 'react';
import { Releases } from '../../services/releases';
import { useService } from './services';

/** Keeps the app from reloading itself for a new version. */
export function useReloadHold(isHeld: boolean): void {
  const releases = useService(Releases);
  useEffect(() => (isHeld ? releases.hold() : undefined), [releases, isHeld]);
}

/** As `useReloadHold`, and the browser also asks before the user closes or reloads the tab. */
export function useUnsavedInput(hasUnsavedInput: boolean): void {
  useReloadHold(hasUnsavedInput);
  useEffect(() => {
    if (!hasUnsavedInput) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasUnsavedInput]);
}
