import { splitTitle, type Player } from './player';

/** The end of a title that names the room, or all of it. */
export const roomIn = (title: string, zoneName?: string): string =>
  splitTitle(title, zoneName)[1].replace(/^[\s,:–—-]+/, '');

/** What a plan calls this room, such as Patio. */
export const roomNameOf = ({ title, zoneName }: Player): string => zoneName || roomIn(title);

export const storeNameOf = ({ title, locationName }: Player): string => locationName || title;
