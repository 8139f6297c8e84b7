/** Raise the version only together with a migration from the one before. */
export const storageKey = (name: string): string => `roomtone:v1:${name}`;
