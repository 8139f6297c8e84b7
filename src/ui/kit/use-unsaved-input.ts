import { useEffect } from 'react';
import { Releases } from '../../services/releases';
import { useService } from './services';

/** Keeps the app from reloading itself for a new version. */
export function useReloadHold(isHeld: boolean, warns = false): void {
  const releases = useService(Releases);
  useEffect(() => (isHeld ? releases.hold({ warns }) : undefined), [releases, isHeld, warns]);
}

/** As `useReloadHold`, and the browser also asks before the user closes or reloads the tab. */
export const useUnsavedInput = (hasUnsavedInput: boolean): void =>
  useReloadHold(hasUnsavedInput, true);
