import { diskProblemOf } from '../autopilot/storage/disk-problems';
import { StorageError } from '../autopilot/storage/storage-error';

/** A mistake that the user can put right. It is shown as its message alone, with no stack. */
export class UsageError extends Error {}

function messageFor(error: unknown): string | undefined {
  if (error instanceof UsageError || error instanceof StorageError) return error.message;
  const problem = diskProblemOf(error);
  return problem && `${problem} (${(error as Error).message})`;
}

/** Runs a command, and ends the process with status 2 if it was used wrongly or a disk has failed it. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    const message = messageFor(error);
    if (message === undefined) throw error;
    console.error(message);
    process.exit(2);
  }
}
