import type { AreaName } from '../../domain/shared/paths';

/** The parts of the app that load on their own. Each module's default export is its view. */
export const AREA_MODULES = {
  signIn: () => import('../areas/sign-in'),
  workspace: () => import('../areas/workspace'),
  franchise: () => import('../areas/franchise'),
  pass: () => import('../areas/pass'),
} satisfies Record<AreaName, unknown>;
