import { parseArgs } from 'node:util';
import { UsageError } from './usage-error';

export interface Flag {
  /** What help calls the value. A flag without one is a switch. */
  value?: string;
  help: string;
}

/** A switch that was given reads as the empty string. */
export type Given<Flags> = Partial<Record<keyof Flags | 'help', string>>;

export function readFlags<Flags extends Record<string, Flag>>(args: string[], flags: Flags) {
  const known = new Map<string, Flag>(Object.entries({ ...flags, help: { help: '' } }));
  const options = Object.fromEntries(
    [...known].map(([name, { value }]) => [name, { type: value ? 'string' : 'boolean' } as const]),
  );
  const choices = `The options are ${[...known.keys()].map((name) => `--${name}`).join(', ')}.`;
  const given: Record<string, string> = {};

  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') {
      throw new UsageError(
        `Unexpected "${token.value}". Put a value with spaces in quotes. ${choices}`,
      );
    }
    const name = token.rawName === '-h' ? 'help' : token.name;
    const flag = known.get(name);
    if (!flag) throw new UsageError(`Unknown option ${token.rawName}. ${choices}`);
    if (flag.value && (token.value === undefined || token.value.startsWith('--'))) {
      throw new UsageError(`--${name} needs a value: --${name} ${flag.value}`);
    }
    if (!flag.value && token.inlineValue) throw new UsageError(`--${name} takes no value.`);
    given[name] = token.value ?? '';
  }
  return given as Given<Flags>;
}

export const flagHelp = (flags: Record<string, Flag>): string =>
  Object.entries(flags)
    .map(([name, { value = '', help }]) => `  ${`--${name} ${value}`.padEnd(21)}${help}`)
    .join('\n');

export function wholeNumber(label: string, text: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UsageError(`${label} must be a whole number from ${least} to ${most}, not "${text}".`);
}

export function webUrl(label: string, text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new UsageError(`${label} must be an address that starts with https:// or http://.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UsageError(`${label} must have no credentials, query or fragment.`);
  }
  return url;
}
