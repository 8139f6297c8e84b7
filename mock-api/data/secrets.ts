import { randomBytes } from 'node:crypto';

/** Letters only, so that a search of the traffic for leaked card digits never hits a token. */
export const newSecret = (prefix: string): string =>
  `${prefix}-${String.fromCharCode(...randomBytes(24).map((byte) => 97 + (byte % 26)))}`;
