import { useEffect } from 'react';
import { Releases } from '../../../services/releases/releases';
import { useService } from './services';

/** Puts off the self-update while the view shows something that a reload would take away. */
export function useUpdateHold(isHeld = true): void {
  const releases = useService(Releases);
  useEffect(() => (isHeld ? releases.hold() : undefined), [releases, isHeld]);
}
