import { CLOCK, formatTime } from './time-format';

/** As `03:20`, and from an hour up as `2:02:24`. */
export function durationText(seconds: number): string {
  const whole = Number.isFinite(seconds) ? Math.max(0, Math.floor(seconds)) : 0;
  const hours = Math.floor(whole / 3600);
  const rest = [Math.floor(whole / 60) % 60, whole % 60].map((n) => String(n).padStart(2, '0'));
  return (hours ? [hours, ...rest] : rest).join(':');
}

/** A time of day where the user is, with its day when that could be in doubt. */
export const timeLabel = (ms: number, nowMs: number): string =>
  formatTime(ms, {
    ...CLOCK,
    ...(Math.abs(ms - nowMs) > 12 * 3_600_000 && { month: 'short', day: 'numeric' }),
  });
