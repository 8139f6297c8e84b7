import type { SectionId } from '../shared/sections';
import { mayOpen } from './access';
import { isItOnly, type User } from './user';

export type MenuEntry = SectionId | 'home';

const GROUPS: Record<string, MenuEntry[]> = {
  Music: ['home', 'rooms', 'schedules', 'passes', 'whats-on', 'samples'],
  Stores: ['overview', 'history', 'players', 'locations'],
  Account: ['documents', 'creative', 'payments', 'support'],
};

/** The groups that have something for this user. */
export function menuFor(
  user: User,
  hidden: SectionId[],
  data: { playersLoaded: boolean; hasZones: boolean },
): [heading: string, entries: MenuEntry[]][] {
  const hasData: Partial<Record<MenuEntry, boolean>> = {
    players: data.playersLoaded,
    creative: data.hasZones,
  };
  function isListed(id: MenuEntry) {
    if (id !== 'home' && !mayOpen(id, user, hidden)) return false;
    return isItOnly(user) ? id === 'players' || id === 'support' : (hasData[id] ?? true);
  }
  return Object.entries(GROUPS)
    .map(([heading, ids]): [string, MenuEntry[]] => [heading, ids.filter(isListed)])
    .filter(([, ids]) => ids.length);
}
