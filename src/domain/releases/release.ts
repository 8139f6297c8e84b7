export const VERSION_CHECK_MS = 600_000;
export const RELOAD_AFTER_MS = 10_000;
export const CHUNK_TIMEOUT_MS = 120_000;

/** A host that answers every address with a page or with JSON must not pass for a new version. */
export const isVersion = (text: string): boolean => text.length > 2 && !/html|^[<{]/i.test(text);
