// docs/storage.md has the format of what the portal keeps.

export const TOKENS_KEY = 'roomtone:v1:workspace.tokens';

/** Open tabs of the portal see their sign-in go, and sign out. */
export function forgetPortal() {
  for (const storage of [localStorage, sessionStorage])
    for (const key of Object.keys(storage))
      if (key.startsWith('roomtone:')) storage.removeItem(key);
}
