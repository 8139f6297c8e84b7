import { splitTitle } from './player';

/** The end of a title that names the room, or all of it. */
export const roomIn = (title: string, zoneName?: string): string =>
  splitTitle(title, zoneName)[1].replace(/^[\s,:–—-]+/, '');
