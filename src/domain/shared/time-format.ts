// Every time and date that a person reads is written here, in their own locale.

export const CLOCK = { hour: 'numeric', minute: '2-digit' } as const;
export const SHORT_DAY = { weekday: 'short', month: 'short', day: 'numeric' } as const;

/** Some engines put a narrow space before PM, which a search or a mail reader would trip on. */
const plain = (text: string) => text.replaceAll('\u202f', ' ');

/** A moment, where the viewer is. */
export const formatTime = (ms: number, parts: Intl.DateTimeFormatOptions): string =>
  plain(new Date(ms).toLocaleString(undefined, parts));

/** For times on a store's wall, which are counted as if it were in UTC. */
export function wallFormat(parts: Intl.DateTimeFormatOptions): (wallMs: number) => string {
  // Making a format takes far longer than using it, and a message may name 5,000 rooms.
  let format: Intl.DateTimeFormat;
  return (wallMs) =>
    plain(
      (format ??= new Intl.DateTimeFormat(undefined, { ...parts, timeZone: 'UTC' })).format(wallMs),
    );
}
