import { COMPANY_LENGTH_LIMIT, LOCATION_LIMIT, type MockOptions } from '../mock-api/options';
import { wholeNumber, type Given } from './flags';
import { UsageError } from './usage-error';

const DEFAULT_PORT = 5173;
const LARGEST_SEED = 2 ** 32 - 1;

export const DEMO_FLAGS = {
  port: { value: 'N', help: `The port: PORT, or else ${DEFAULT_PORT}. 0 takes any free one` },
  company: { value: 'NAME', help: "The prospect's name, for the manager's locations" },
  locations: { value: 'N', help: `How many locations the manager has, up to ${LOCATION_LIMIT}` },
  seed: { value: 'N', help: 'Another number gives other tracks, covers and names' },
  host: { help: 'Open the demo to the local network, and show a QR code' },
};

export interface DemoSettings {
  port: number;
  isShared: boolean;
  dressing: MockOptions;
}

function companyName(text: string): string {
  const name = text.trim();
  if (name && name.length <= COMPANY_LENGTH_LIMIT) return name;
  throw new UsageError(`--company must have from 1 to ${COMPANY_LENGTH_LIMIT} characters.`);
}

export function demoSettings(given: Given<typeof DEMO_FLAGS>, portVariable?: string): DemoSettings {
  const { port, company, locations, seed, host } = given;
  const portText = port ?? (portVariable || String(DEFAULT_PORT));
  return {
    port: wholeNumber(port === undefined ? 'PORT' : '--port', portText, 0, 65_535),
    isShared: host !== undefined,
    dressing: {
      ...(company !== undefined && { company: companyName(company) }),
      ...(locations !== undefined && {
        locations: wholeNumber('--locations', locations, 1, LOCATION_LIMIT),
      }),
      ...(seed !== undefined && { seed: wholeNumber('--seed', seed, 0, LARGEST_SEED) }),
    },
  };
}
