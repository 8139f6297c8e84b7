import type { SeenPass } from '../../src/contract/autopilot/passes';
import type { PassAction } from '../../src/domain/passes/pass';
import type { VolumeRange } from '../../src/domain/playback/volume-range';
import { DAY_MS } from '../../src/domain/shared/time-units';

const NOTICE_MS = 7 * DAY_MS;

export interface StoredPass {
  id: string;
  name: string;
  /** It works through this user's link. */
  maker: string;
  makerName: string;
  tokenHash: string;
  /** Of the token that it had before. */
  replacedHash: string | null;
  players: string[];
  may: PassAction[];
  volumeRange?: VolumeRange;
  mixes: string[];
  status: 'active' | 'suspended' | 'revoked';
  createdAtMs: number;
  endsAtMs: number | null;
  usedAtMs: number | null;
  /** When its maker is told that it ends soon. Null once they have been. */
  remindAtMs: number | null;
}

/** The maker of a pass for less than a week knows when it ends. */
export const remindAtMsOf = (endsAtMs: number | null, nowMs: number): number | null =>
  endsAtMs !== null && endsAtMs - NOTICE_MS > nowMs ? endsAtMs - NOTICE_MS : null;

export function passStatusOf(
  { status, endsAtMs }: StoredPass,
  isLinkOn: boolean,
  nowMs: number,
): SeenPass['status'] {
  if (nowMs >= (endsAtMs ?? Infinity)) return 'ended';
  if (status === 'suspended') return status;
  return isLinkOn ? 'active' : 'stopped';
}
