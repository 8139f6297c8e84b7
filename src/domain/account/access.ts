import type { SectionId } from '../shared/sections';
import { doesAccounting, doesCreative, isItOnly, managesUsers, type User } from './user';

const REQUIREMENTS: Partial<Record<SectionId, (user: User) => boolean>> = {
  samples: (user) => user.hasSamples,
  documents: (user) => user.hasDocuments,
  creative: doesCreative,
  payments: doesAccounting,
  users: managesUsers,
};

const IT_SECTIONS: SectionId[] = ['support', 'history', 'alerts', 'passes'];

/** Looks at permissions alone, so that a slow reply can never turn a user away. */
export function mayOpen(section: SectionId, user: User, hidden: SectionId[]): boolean {
  // One is an IT-only user's home, and the other is where Autopilot is turned off.
  if (section === 'players' || section === 'settings') return true;
  if (hidden.includes(section)) return false;
  if (isItOnly(user)) return IT_SECTIONS.includes(section);
  return REQUIREMENTS[section]?.(user) ?? true;
}
