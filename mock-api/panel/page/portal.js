/** Where the portal keeps its sign-in. docs/storage.md has the format. */
export const TOKENS_KEY = 'roomtone:v1:workspace.tokens';
