import { createAutopilot, DEFAULT_KEPT_DAYS, DEFAULT_POLL_S } from '../../autopilot/autopilot';
import { DailyBackups } from '../../autopilot/storage/daily-backups';
import { openStorage } from '../../autopilot/storage/storage';
import { parseConfig } from '../../src/adapters/browser/config-file';
import { mapFields } from '../../src/domain/shared/form';
import { wholeNumber, type Given } from '../flags';
import { sweepHeapEarly } from '../heap';
import { log } from '../log';
import { mailerFor, webhookHostsIn } from './channels';
import { whereFor, type ENGINE_FLAGS } from './flags';
import { preparePasswords, vaultFor } from './secret';

const MOST_KEPT_DAYS = 3650;

/** Autopilot over its database, not yet started. `json` is a configuration that names the API in full. */
export async function openAutopilot(
  given: Given<typeof ENGINE_FLAGS>,
  env: NodeJS.ProcessEnv,
  json: object,
) {
  const pollS = wholeNumber(
    '--poll-seconds',
    given['poll-seconds'] ?? String(DEFAULT_POLL_S),
    5,
    3600,
  );
  const keptDays = mapFields(DEFAULT_KEPT_DAYS, (kind) =>
    wholeNumber(
      `--keep-${kind}`,
      given[`keep-${kind}`] ?? String(DEFAULT_KEPT_DAYS[kind]),
      1,
      MOST_KEPT_DAYS,
    ),
  );
  const channels = { mailer: mailerFor(env), webhookHosts: webhookHostsIn(env) };
  const where = whereFor(given, env);
  sweepHeapEarly();
  const vault = vaultFor(where, env, log);
  const storage = await openStorage(where);

  const autopilot = createAutopilot({
    config: parseConfig(json, ''),
    brandAt: (host) => parseConfig(json, host).brand,
    storage,
    backups: 'folder' in where && where.folder ? new DailyBackups(where.folder) : null,
    vault,
    log,
    pollMs: pollS * 1000,
    keptDays,
    ...channels,
  });
  try {
    await autopilot.context.backups?.requireNoLoss(storage);
    await preparePasswords(autopilot.context, 'forget-passwords' in given);
  } catch (error) {
    await storage.close();
    throw error;
  }
  return { ...autopilot, database: 'url' in where ? 'PostgreSQL' : `SQLite in ${where.folder}` };
}
