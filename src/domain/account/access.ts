import { SECTION_IDS, SECTIONS, type SectionId } from '../shared/sections';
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
  if (section === 'players') return true;
  if (hidden.includes(section)) return false;
  if (isItOnly(user)) return IT_SECTIONS.includes(section);
  return REQUIREMENTS[section]?.(user) ?? true;
}

export function menuFor(
  user: User,
  hidden: SectionId[],
  data: { playersLoaded: boolean; hasZones: boolean },
): SectionId[] {
  const hasData: Partial<Record<SectionId, boolean>> = {
    players: data.playersLoaded || isItOnly(user),
    creative: data.hasZones,
  };
  return SECTION_IDS.filter(
    (id) => SECTIONS[id].menu && mayOpen(id, user, hidden) && (hasData[id] ?? true),
  );
}
