import { of } from 'rxjs';
import { VersionFile } from '../adapters/releases/version-file';
import { RELOAD_AFTER_MS } from '../domain/releases/release';
import { Releases } from '../services/releases/releases';
import type { TestApp } from './test-app';

/** Lets the tab find a new version, and waits for as long as it takes a free tab to reload. */
export function publishRelease({ root, clock }: Pick<TestApp, 'root' | 'clock'>): void {
  root.get(VersionFile).version = () => of('1.0.0', '2.0.0');
  root.get(Releases).watch();
  clock.advance(RELOAD_AFTER_MS);
}
