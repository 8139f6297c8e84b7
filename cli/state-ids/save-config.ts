import {
  chmodSync,
  chownSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { UsageError } from '../usage-error';

/** Replaces the file in one step, since a web server may be serving it and the disk may be full. */
export function saveConfig(file: string, json: object): void {
  const before = statSync(file, { throwIfNoEntry: false });
  const target = before ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${JSON.stringify(json, null, 2)}\n`, { flush: true });
    if (before) {
      chownSync(draft, before.uid, before.gid);
      chmodSync(draft, before.mode);
    }
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw new UsageError(`${file} cannot be written: ${(error as Error).message}`);
  }
}
