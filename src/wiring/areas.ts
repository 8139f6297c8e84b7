/** The parts of the app that load on their own. Each module's default export is its view. */
export const AREA_MODULES = {
  signIn: () => import('./sign-in-area'),
  workspace: () => import('./workspace-area'),
  franchise: () => import('./franchise/franchise-area'),
};

export type AreaName = keyof typeof AREA_MODULES;

const FRANCHISE_PATH =
  /^\/(jimmyjohns|jj_signup|update_payment|signup_success|payment_update_success)(\/|$)/;

/** The order of the checks is the order of precedence. */
export function areaAt(pathname: string, isSignedIn: boolean): AreaName {
  if (/^\/password\/reset(\/|$)/.test(pathname)) return 'signIn';
  if (FRANCHISE_PATH.test(pathname)) return 'franchise';
  return isSignedIn ? 'workspace' : 'signIn';
}
