import { pathTo } from '../../domain/shared/paths';
import { sectionAt, SECTIONS } from '../../domain/shared/sections';
import type { UsageLog } from '../../ports/usage-log';

export class PageViews {
  constructor(private readonly usage: UsageLog) {}

  /** Reports the section's name and never the address, which is the user's text. */
  record(pathname: string): void {
    const section = sectionAt(pathname);
    if (!section && pathname !== pathTo('home')) return;
    this.usage.record({ type: 'page-view', pageName: section ? SECTIONS[section].title : 'Home' });
  }
}
