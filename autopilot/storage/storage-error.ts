/** Something about the database that its operator can put right. */
export class StorageError extends Error {}

/** The disk, or a file on it, is at fault. `problem` names no path, so anybody may read it. */
export class DiskError extends StorageError {
  constructor(
    folder: string,
    readonly problem: string,
  ) {
    super(`The database in ${folder} cannot be used. ${problem}`);
  }
}
