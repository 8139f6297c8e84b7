import { StorageError } from '../autopilot/storage/storage-error';

/** A mistake that the user can put right. It is shown as its message alone, with no stack. */
export class UsageError extends Error {}

/** Runs a command, and ends the process with status 2 if it was used wrongly. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof StorageError)) throw error;
    console.error(error.message);
    process.exit(2);
  }
}
