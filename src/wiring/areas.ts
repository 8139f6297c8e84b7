/** The parts of the app that load on their own. Each module's default export is its view. */
export const AREA_MODULES = {
  signIn: () => import('./sign-in-area'),
  workspace: () => import('./workspace-area'),
};

export type AreaName = keyof typeof AREA_MODULES;

export function areaAt(pathname: string, isSignedIn: boolean): AreaName {
  if (/^\/password\/reset(\/|$)/.test(pathname)) return 'signIn';
  return isSignedIn ? 'workspace' : 'signIn';
}
