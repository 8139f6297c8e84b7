import * as v from 'valibot';
import { KINDS, type Kind } from '../mock-api/data/businesses';
import {
  COLOR,
  COMPANY_LENGTH_LIMIT,
  companySchema,
  LOCATION_LIMIT,
  type MockOptions,
} from '../mock-api/options';
import { wholeNumber, type Given } from './flags';
import { UsageError } from './usage-error';

const DEFAULT_PORT = 5173;
const LARGEST_SEED = 2 ** 32 - 1;

export const DEMO_FLAGS = {
  port: { value: 'N', help: `The port: PORT, or else ${DEFAULT_PORT}. 0 takes any free one` },
  company: { value: 'NAME', help: "The prospect's name, for the manager's locations" },
  locations: { value: 'N', help: `How many locations the manager has, up to ${LOCATION_LIMIT}` },
  kind: { value: 'KIND', help: `Names its rooms and mixes: ${KINDS.join(', ')}` },
  color: {
    value: 'HEX',
    help: "As 0b6bcb. The portal then wears the prospect's name and initials",
  },
  seed: { value: 'N', help: 'Another number gives other tracks, covers and names' },
  host: { help: 'Open the demo to the local network, and show a QR code' },
};

export interface DemoSettings {
  port: number;
  isShared: boolean;
  dressing: MockOptions;
}

function companyName(text: string): string {
  const name = v.safeParse(companySchema(), text);
  if (name.success) return name.output;
  throw new UsageError(`--company must have from 1 to ${COMPANY_LENGTH_LIMIT} characters.`);
}

function kindIn(text: string): Kind {
  const kind = KINDS.find((one) => one === text.toLowerCase().replace('é', 'e'));
  if (kind) return kind;
  throw new UsageError(`--kind must be one of: ${KINDS.join(', ')}.`);
}

/** Its # is optional, since a shell takes that for a comment. */
function colorIn(text: string): string {
  const color = text.replace(/^#?/, '#');
  if (COLOR.test(color)) return color;
  throw new UsageError('--color must be six hexadecimal digits, as 0b6bcb.');
}

export function demoSettings(given: Given<typeof DEMO_FLAGS>, portVariable?: string): DemoSettings {
  const { port, company, locations, kind, color, seed, host } = given;
  const portText = port ?? (portVariable || String(DEFAULT_PORT));
  return {
    port: wholeNumber(port === undefined ? 'PORT' : '--port', portText, 0, 65_535),
    isShared: host !== undefined,
    dressing: {
      ...(company !== undefined && { company: companyName(company) }),
      ...(locations !== undefined && {
        locations: wholeNumber('--locations', locations, 1, LOCATION_LIMIT),
      }),
      ...(kind !== undefined && { kind: kindIn(kind) }),
      ...(color !== undefined && { color: colorIn(color) }),
      ...(seed !== undefined && { seed: wholeNumber('--seed', seed, 0, LARGEST_SEED) }),
    },
  };
}
