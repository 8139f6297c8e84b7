import type { OffPlanRoom } from '../../src/contract/autopilot/off-plan';
import { offPlanText } from '../../src/domain/schedules/off-plan';
import { pathTo } from '../../src/domain/shared/paths';
import { compareNaturally, counted } from '../../src/domain/shared/text';
import { stopText, type StopCause } from './link-problem';
import { saying, stamp, type Message } from './messages';

const roomCount = (rooms: OffPlanRoom[]) =>
  counted(new Set(rooms.map(({ player }) => player)).size, 'room');

function naming(rooms: OffPlanRoom[]) {
  const inOrder = [...rooms].sort((a, b) => compareNaturally(a.title, b.title));
  const lines = inOrder.map((room) => ({
    lead: room.title,
    path: pathTo('schedules'),
    text: `It ${offPlanText(room, (ms) => stamp(ms, room.timeZone))}.${room.reason ? ` ${room.reason.replace(/\.?$/, '.')}` : ''}`,
  }));
  const events = inOrder.map(({ player, title, dueAt, name, reason, kind, wanted, now }) => ({
    kind: 'missed',
    player,
    title,
    at: dueAt,
    name,
    reason: reason ?? '',
    setting: kind,
    wanted,
    now,
  }));
  return { lines, events };
}

const leftSection = (rooms: OffPlanRoom[]) =>
  rooms.length ? [{ heading: 'Put these right by hand', lines: naming(rooms).lines }] : [];

/** To an alert it is a digest. To the plan's author it needs no alert. */
export function offPlanMessage(rooms: OffPlanRoom[], isToAuthor: boolean): Message {
  const { lines, events } = naming(rooms);
  return {
    type: isToAuthor ? 'off-plan' : 'digest',
    subject: `${roomCount(rooms)} off plan`,
    sections: [
      { lines },
      saying(
        'You can send the change yourself, from the portal. Autopilot keeps trying while it is on.',
      ),
    ],
    action: { label: 'See these rooms', path: pathTo('schedules') },
    events,
  };
}

const STOP_SUBJECTS: Record<StopCause, string> = {
  'password-refused': 'your password was refused',
  'secret-lost': 'it needs your password again',
  restored: 'it was restored from a backup',
};

export const stoppedMessage = (cause: StopCause, left: OffPlanRoom[]): Message => ({
  type: 'link-refused',
  subject: `Autopilot has stopped: ${STOP_SUBJECTS[cause]}`,
  sections: [
    saying(
      stopText(cause),
      'Your schedules, history, alerts and report have stopped until you enter your current one in the portal.',
    ),
    ...leftSection(left),
  ],
  action: { label: 'Turn Autopilot on again', path: pathTo('alerts') },
  events: naming(left).events,
});

export const turnedOffMessage = (left: OffPlanRoom[]): Message => ({
  type: 'off-plan',
  subject: `Autopilot is off, and had to leave ${roomCount(left)} unfinished`,
  sections: [saying('Your password has been deleted.'), ...leftSection(left)],
  action: { label: 'See all your players', path: pathTo('board') },
  events: naming(left).events,
});
