import { readFileSync } from 'node:fs';
import { parseConfig } from '../src/adapters/browser/config-file';
import { savedText } from '../src/adapters/browser/saved-text';
import { UsageError } from './usage-error';

/** A deployment's `config.json`, as written and as the app would read it. */
export function readConfigFile(file: string) {
  try {
    const json = JSON.parse(savedText(readFileSync(file))) as object;
    return { json, config: parseConfig(json, '') };
  } catch (error) {
    throw new UsageError(`${file} cannot be used: ${(error as Error).message}`);
  }
}
