import { mayOpen } from '../account/access';
import { isItOnly, type User } from '../account/user';
import { SECTIONS, type SectionId } from '../shared/sections';
import { TOPICS, type Entry, type Need } from './faq-entries';

/** An entry as one user reads it. */
export interface Question extends Pick<Entry, 'question' | 'alsoAsked' | 'isCommon' | 'link'> {
  topic: string;
  /** A paragraph to a line. */
  answer: string;
}

function linkTo(about: Need | undefined): Entry['link'] {
  const section = about && about !== 'steering' ? SECTIONS[about] : null;
  return section?.path ? { label: `Open ${section.menu}`, to: section.path } : undefined;
}

/** Without the entries, and the sentences, that are about what this user does not have. */
export function questionsFor(user: User, hidden: SectionId[]): Question[] {
  const has = (need: Need | undefined) =>
    !need || (need === 'steering' ? !isItOnly(user) : mayOpen(need, user, hidden));
  return Object.entries(TOPICS).flatMap(([topic, entries]) =>
    entries
      .filter(({ about }) => has(about))
      .map(({ about, leadsTo = about, answer, link, ...entry }) => ({
        ...entry,
        topic,
        link: link ?? (has(leadsTo) ? linkTo(leadsTo) : undefined),
        answer: [answer]
          .flat()
          .flatMap((part) =>
            typeof part === 'string' ? part : has(part.with) ? part.say : (part.otherwise ?? []),
          )
          .join('\n'),
      })),
  );
}
