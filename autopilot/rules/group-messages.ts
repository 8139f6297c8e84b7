import { pathTo } from '../../src/domain/shared/paths';
import type { FollowedGroup, LiveAlert, Placed } from './alert-coverage';
import { saying, type Message } from './messages';

/** The pages that narrow to a group. */
const NARROWED = [pathTo('board'), pathTo('history')];

function inGroup(path: string, id: string): string {
  const [page = '', search] = path.split('?');
  return NARROWED.includes(page)
    ? `${path}${search ? '&' : '?'}sharedGroup=${encodeURIComponent(id)}`
    : path;
}

/** A group's name is a user's text, and so stays out of the subject. */
function withNotes(message: Message, notes: string[], group?: FollowedGroup): Message {
  const kept = (path: string) => (group ? inGroup(path, group.id) : path);
  return {
    ...message,
    sections: [
      ...(notes.length ? [saying(...notes)] : []),
      ...message.sections.map((section) => ({
        ...section,
        lines: section.lines.map((line) => ({ ...line, path: line.path && kept(line.path) })),
      })),
    ],
    action: { ...message.action, path: kept(message.action.path) },
  };
}

const noteOn = (what: string, group: FollowedGroup | undefined) =>
  group
    ? `For your stores in the group “${group.name}”.`
    : `The group of ${what} has been deleted, or has none of your stores left, so it now covers all your stores. You can choose another in Settings.`;

/** Names the groups through which these rooms are news. The links keep one that has them all. */
export function withAlertGroups(message: Message, alerts: LiveAlert[], rooms: Placed[]): Message {
  const grouped = alerts.filter(({ group, covers }) => group && rooms.some(covers));
  const whole = grouped.find(({ followed, covers }) => followed && rooms.every(covers))?.followed;
  const notes = grouped.map(({ name, followed, covers }) =>
    followed && !rooms.every(covers)
      ? `Some of these are in the group “${followed.name}”.`
      : noteOn(`your alert “${name}”`, followed),
  );
  return notes.length ? withNotes(message, [...new Set(notes)], whole) : message;
}

/** For a report that was asked of a group. Without `group`, that has gone. */
export const withReportGroup = (message: Message, group: FollowedGroup | undefined): Message =>
  withNotes(message, [noteOn('this report', group)], group);
