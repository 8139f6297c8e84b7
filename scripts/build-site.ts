import { build } from 'vite';

/** Builds `dist/`, unless CI has: its suites share one build, and some read it at the same time. */
export async function buildSite(): Promise<void> {
  if (!process.env.SITE_IS_BUILT) await build({ logLevel: 'warn' });
}
