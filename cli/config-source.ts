import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseConfig } from '../src/adapters/browser/config-file';
import { isRecord } from '../src/adapters/http/schema';
import { UsageError } from './usage-error';

/** A deployment's `config.json`, as written and as the app would read it. `overrides` come from flags. */
export function readConfigFile(file: string, overrides: object = {}) {
  try {
    const written: unknown = JSON.parse(legacyHookDecode(readFileSync(file)));
    if (!isRecord(written) || Array.isArray(written))
      throw new Error('It must be one JSON object.');
    const json = { ...written, ...overrides };
    return { written, json, config: parseConfig(json, '') };
  } catch (error) {
    const kind = error instanceof SyntaxError ? 'It is not valid JSON in UTF-8. ' : '';
    throw new UsageError(`${file} cannot be used: ${kind}${(error as Error).message}`);
  }
}
