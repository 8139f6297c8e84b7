import type { Limits } from '../demo/hosted/sandboxes';
import { wholeNumber, type Given } from './flags';
import { UsageError } from './usage-error';

const LEAST_KEY_LENGTH = 16;
const USUAL: Limits = { sandboxes: 50, perAddress: 10, perMinute: 20, idleMinutes: 30 };

export const HOSTED_FLAGS = {
  shared: {
    help: 'Host it for prospects: a front page makes links, and each visitor gets a sandbox',
  },
  sandboxes: { value: 'N', help: `With --shared: how many at once. Default: ${USUAL.sandboxes}` },
  'per-address': {
    value: 'N',
    help: `How many of them for one address. Default: ${USUAL.perAddress}`,
  },
  'per-minute': { value: 'N', help: `How many new ones in a minute. Default: ${USUAL.perMinute}` },
  'idle-minutes': { value: 'N', help: `When an unused one ends. Default: ${USUAL.idleMinutes}` },
};

export const HOSTED_NOTES = `  ROOMTONE_DEMO_KEY With --shared: the key that the sales team makes links with
  ROOMTONE_SECRET   Signs the links, so that they outlive a change of that key (optional)`;

/** Null without --shared. */
export function hostedSettings(
  given: Given<typeof HOSTED_FLAGS>,
  dressing: object,
  env: NodeJS.ProcessEnv,
) {
  if (!('shared' in given)) {
    const stray = Object.keys(HOSTED_FLAGS).find((name) => name in given);
    if (stray) throw new UsageError(`--${stray} goes with --shared.`);
    return null;
  }
  const [stray] = Object.keys(dressing);
  if (stray)
    throw new UsageError(`With --shared, each link dresses its own demo, so leave out --${stray}.`);
  const teamKey = env.ROOMTONE_DEMO_KEY?.trim() ?? '';
  const secret = env.ROOMTONE_SECRET || teamKey;
  if (teamKey.length < LEAST_KEY_LENGTH)
    throw new UsageError(
      `Set ROOMTONE_DEMO_KEY to the sales team's key, of ${LEAST_KEY_LENGTH} characters or more.`,
    );
  if (secret.length < LEAST_KEY_LENGTH)
    throw new UsageError(`ROOMTONE_SECRET must have ${LEAST_KEY_LENGTH} characters or more.`);
  const limit = (name: keyof typeof HOSTED_FLAGS, usual: number) =>
    wholeNumber(`--${name}`, given[name] ?? String(usual), 1, 10_000);
  const limits: Limits = {
    sandboxes: limit('sandboxes', USUAL.sandboxes),
    perAddress: limit('per-address', USUAL.perAddress),
    perMinute: limit('per-minute', USUAL.perMinute),
    idleMinutes: limit('idle-minutes', USUAL.idleMinutes),
  };
  return { teamKey, secret, limits };
}
