// Part of the entry file, so it may import nothing.

/** Null unless it has a pass's form: Autopilot would take anything else to the API as a user's. */
export const passTokenIn = (fragment: string): string | null =>
  /^#(rtp_[\w-]+)$/.exec(fragment)?.[1] ?? null;
