import type { PlayerRef } from './player';

export const SAVED_PLAYER = 'account.selected-player';

export function asPlayerRef(stored: unknown): PlayerRef | null {
  const { typeId, foreignId } = (stored ?? {}) as Partial<Record<keyof PlayerRef, unknown>>;
  return typeof typeId === 'number' && typeof foreignId === 'string' ? { typeId, foreignId } : null;
}
