import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { firstValueFrom } from 'rxjs';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { FileTableReader } from '../../src/adapters/lists/file-table-reader';
import { ListRefusal } from '../../src/domain/lists/sheet';
import { isoCodeOf, STATES } from '../../src/domain/places/states';
import type { Config } from '../../src/domain/shared/config';
import { counted } from '../../src/domain/shared/text';
import { readConfigFile } from '../config-source';
import type { Given } from '../flags';
import { UsageError } from '../usage-error';
import type { STATE_IDS_FLAGS } from './flags';
import { saveConfig } from './save-config';
import { idsIn } from './table';

/** Right for `roomtone serve` and for the nginx file. */
const NEW_CONFIG = { apiBaseUrl: '/api' };

type Ids = Config['stateIds'];

async function readTable(file: string, config: Config): Promise<Ids> {
  const bytes = await readFile(file).catch((error: Error) => {
    throw new UsageError(`${file} cannot be read: ${error.message}`);
  });
  try {
    const sheets = await firstValueFrom(new FileTableReader().fromFile(new File([bytes], file)));
    return Object.fromEntries([...idsIn(sheets, config)].map(([it, id]) => [isoCodeOf(it), id]));
  } catch (error) {
    if (!(error instanceof ListRefusal)) throw error;
    throw new UsageError(`${file} ${error.message} Nothing was changed.`);
  }
}

function requireDistinct(read: Ids, kept: [string, number][], configFile: string): void {
  const owners = new Map<number, string>();
  for (const [code, id] of [...Object.entries(read), ...kept]) {
    const owner = owners.get(id);
    if (owner) {
      const fix = code in read ? 'Export the table again' : `Remove ${code} from ${configFile}`;
      throw new UsageError(
        `That would give the id ${id} to both ${owner} and ${code}. ${fix}. Nothing was changed.`,
      );
    }
    owners.set(id, code);
  }
}

/** Puts the ids from an export of the API's table of states into a configuration. */
export async function stateIds(file: string | undefined, given: Given<typeof STATE_IDS_FLAGS>) {
  if (!file || !given.config)
    throw new UsageError('Say which files: roomtone state-ids states.csv --config config.json');
  const { written, config } = existsSync(given.config)
    ? readConfigFile(given.config, NEW_CONFIG)
    : { written: NEW_CONFIG, config: parseConfig(NEW_CONFIG, '') };

  const read = await readTable(file, config);
  const before = Object.entries(config.stateIds);
  const kept = before.filter(([code]) => !(code in read));
  requireDistinct(read, kept, given.config);
  const ids = { ...config.stateIds, ...read };
  saveConfig(given.config, { ...written, stateIds: ids });

  const replaced = before
    .filter(([code, id]) => ids[code] !== id)
    .map(([code, id]) => `${code} (${id}, now ${ids[code]})`);
  const missing = STATES.filter((state) => !(isoCodeOf(state) in ids)).map(
    (state) => `${isoCodeOf(state)} (${state.name})`,
  );
  const lines = [
    `Wrote ${counted(Object.keys(read).length, 'state id')} to ${given.config}.`,
    replaced.length && `Replaced: ${replaced.join(', ')}.`,
    kept.length &&
      `Not in the table, and kept as they were: ${kept.map(([code]) => code).join(', ')}.`,
    missing.length
      ? `${missing.length} of ${STATES.length} ${missing.length > 1 ? 'are' : 'is'} still missing: ${missing.join(', ')}. Nobody can give a billing address there.`
      : `All ${STATES.length} states have their ids.`,
  ];
  return { isComplete: !missing.length, report: lines.filter(Boolean).join('\n') };
}
