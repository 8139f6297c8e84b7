import { DAY_MS } from '../../src/domain/shared/time-units';
import type { Span } from './spans';

const EARLIER_KEPT = 5;

/** When a link could not read its list, on Autopilot's clock. It has no end while it lasts. */
export interface ApiOutage {
  fromMs: number;
  toMs?: number;
  /** The longest of the day before. A service that is coming back often fails once more. */
  earlier?: Span[];
}

export const spansOf = (apiOutage: ApiOutage | undefined, nowMs: number): Span[] =>
  apiOutage ? [[apiOutage.fromMs, apiOutage.toMs ?? nowMs], ...(apiOutage.earlier ?? [])] : [];

export const lasting = (apiOutage: ApiOutage | undefined): ApiOutage | undefined =>
  apiOutage?.toMs === undefined ? apiOutage : undefined;

/** A link's latest blindness, after a read that did or did not show any player. */
export function apiOutageAfter(
  before: ApiOutage | undefined,
  hasSeen: boolean,
  nowMs: number,
): ApiOutage | undefined {
  const current = lasting(before);
  if (hasSeen) return current ? { ...current, toMs: nowMs } : before;
  // The clock may have gone back.
  if (current) return { ...current, fromMs: Math.min(current.fromMs, nowMs) };
  const earlier = spansOf(before, nowMs)
    .filter(([, toMs]) => nowMs - toMs < DAY_MS)
    .sort(([fromA, toA], [fromB, toB]) => toB - fromB - (toA - fromA));
  return { fromMs: nowMs, earlier: earlier.slice(0, EARLIER_KEPT) };
}
