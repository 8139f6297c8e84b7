/** A fault of the database or of a backup that its operator can put right. */
export class StorageError extends Error {}
