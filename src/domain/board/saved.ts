import { formatNumber, nameKey } from '../shared/text';
import { asScene, type Scene } from './scene';

const FORMAT = 'roomtone-saved';
const VERSION = 1;

export interface Group {
  kind: 'group';
  name: string;
  /** By `playerKey`. */
  players: string[];
}

/** What a user keeps under a name. */
export type Saved = Group | Scene;

/** Saving under the same key replaces. Each location has names of its own for scenes. */
export const savedKey = (item: Saved): string =>
  JSON.stringify([item.kind, item.kind === 'scene' ? item.locationId : '', nameKey(item.name)]);

function asGroup(stored: unknown): Group | null {
  const { kind, name, players } = Object(stored);
  const isWhole =
    kind === 'group' &&
    Array.isArray(players) &&
    [name, ...players].every((text) => typeof text === 'string');
  return isWhole ? { kind, name, players: [...new Set<string>(players)] } : null;
}

export function asSaved(stored: unknown): Saved | null {
  const item = asGroup(stored) ?? asScene(stored);
  return item?.name.trim() ? item : null;
}

export const savedFile = (items: Saved[]): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, items });

function parsed(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return null;
  }
}

/** All that a file holds, or why none of it can be taken, as the end of a sentence about it. */
export function readSavedFile(text: string): Saved[] | string {
  if (text.includes('\uFFFD')) return 'has characters that could not be read. Save it as UTF-8.';
  const { format, version, items } = Object(parsed(text));
  if (format === FORMAT && version > VERSION) return 'was made by a newer version of the portal.';
  if (format !== FORMAT || !Array.isArray(items)) return 'is not an export of groups and scenes.';
  const read = items.flatMap((item) => asSaved(item) ?? []);
  return read.length === items.length
    ? read
    : `is damaged: ${formatNumber(items.length - read.length)} of its ${formatNumber(items.length)} entries could not be read.`;
}

const contentOf = (item: Saved) => JSON.stringify({ ...asSaved(item), name: '' });

/** What an import adds. Nothing is overwritten: a different item of a taken name gets a number. */
export function additionsFrom(imported: Saved[], present: Saved[]): Saved[] {
  const taken = new Map(present.map((item) => [savedKey(item), item]));
  return imported.flatMap((item) => {
    for (let copy = 1; ; copy++) {
      const named = copy === 1 ? item : { ...item, name: `${item.name} (${copy})` };
      const rival = taken.get(savedKey(named));
      if (rival && contentOf(rival) === contentOf(item)) return [];
      if (rival) continue;
      taken.set(savedKey(named), named);
      return named;
    }
  });
}
