import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { parseConfig } from '../src/adapters/browser/config-file';
import { UsageError } from './usage-error';

/** A deployment's `config.json`, as written and as the app would read it. */
export function readConfigFile(file: string) {
  try {
    const json = JSON.parse(legacyHookDecode(readFileSync(file))) as object;
    return { json, config: parseConfig(json, '') };
  } catch (error) {
    const kind = error instanceof SyntaxError ? 'It is not valid JSON in UTF-8. ' : '';
    throw new UsageError(`${file} cannot be used: ${kind}${(error as Error).message}`);
  }
}
