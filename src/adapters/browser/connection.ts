const LOOPBACK = /^(127\.0\.0\.1|\[::1\]|(.+\.)?localhost)$/;

/** The demo is served from this computer, and so is there with no network at all. */
export const isConnected = (): boolean =>
  globalThis.navigator?.onLine !== false || LOOPBACK.test(location.hostname);
