import type { WeeklyReport } from '../../src/contract/autopilot/history';
import { MUTED_MINUTES } from '../../src/domain/history/alerts';
import { lengthText } from '../../src/domain/history/days';
import { historyPath } from '../../src/domain/history/history-paths';
import { hoursParam, hoursText } from '../../src/domain/history/hours';
import { stepsText, trendText, weekText } from '../../src/domain/history/report';
import { outagesText, tallyText, uptimeText } from '../../src/domain/history/uptime';
import { isoOf } from '../../src/domain/schedules/autopilot';
import { zonedLabel } from '../../src/domain/schedules/wording';
import { namesOf } from '../../src/domain/shared/form';
import { pathTo } from '../../src/domain/shared/paths';
import { compareNaturally, counted } from '../../src/domain/shared/text';
import { MINUTE_MS } from '../../src/domain/shared/time-units';
import type { News } from './incidents';
import type { Topic } from './recipients';

export interface MessageLine {
  /** A store's name. */
  lead?: string;
  text: string;
  /** Into the portal. */
  path?: string;
}

/** One message, before it is dressed as a mail or a webhook's body. */
export interface Message {
  type:
    | 'digest'
    | 'blind'
    | 'link-refused'
    | 'off-plan'
    | 'passes'
    | 'plans'
    | 'report'
    | 'restored'
    | 'webhook-gone'
    | 'test';
  /** Our words and figures alone, since it goes into a header. */
  subject: string;
  sections: { heading?: string; lines: MessageLine[] }[];
  action: { label: string; path: string };
  /** A digest's facts, for a webhook. */
  events?: object[];
}

export const topicOf = ({ type }: Message): Topic =>
  type === 'report'
    ? 'report'
    : ['link-refused', 'off-plan', 'passes', 'plans', 'restored', 'webhook-gone'].includes(type)
      ? 'link'
      : 'alerts';

export const saying = (...texts: string[]) => ({ lines: texts.map((text) => ({ text })) });

/** It always names its zone, since nobody knows where a mail is read. */
export const stamp = (ms: number, timeZone: string) => zonedLabel(ms, timeZone, null, '');

const DIGEST_PARTS = {
  down: { heading: 'Offline', summary: (count: number) => `${counted(count, 'player')} offline` },
  back: {
    heading: 'Back online',
    summary: (count: number) => `${counted(count, 'player')} back online`,
  },
  muted: {
    heading: 'Muted by hand',
    summary: (count: number) => `${counted(count, 'room')} muted while open`,
  },
  'out-of-range': {
    heading: 'Leaving the volume range',
    summary: (count: number) =>
      `${counted(count, 'room')} ${count > 1 ? 'keep leaving their' : 'keeps leaving its'} volume range`,
  },
};

function textOf(news: News): string {
  const at = (ms: number) => stamp(ms, news.store.timeZone);
  switch (news.kind) {
    case 'down':
      return `Last checked in ${at(news.fromMs)}`;
    case 'back':
      return `Steady since ${at(news.toMs)}, ${lengthText(news.toMs - news.fromMs)} after it dropped`;
    case 'muted':
      return `Muted for ${lengthText(MUTED_MINUTES * MINUTE_MS)} or more of open time, since ${at(news.fromMs)} at the latest`;
    case 'out-of-range':
      return `Brought back into its range ${counted(news.times, 'time')} since ${at(news.fromMs)}`;
  }
}

const lineOf = (news: News): MessageLine => ({
  lead: news.store.title,
  text: textOf(news),
  path: historyPath({
    tab: news.kind === 'down' || news.kind === 'back' ? '' : 'changes',
    player: news.store.player,
  }),
});

const eventOf = ({ store: { player, title }, ...news }: News) => ({
  kind: news.kind,
  player,
  title,
  from: isoOf(news.fromMs),
  to: news.kind === 'back' ? isoOf(news.toMs) : null,
  ...(news.kind === 'out-of-range' && { times: news.times }),
});

export function digestMessage(news: News[]): Message {
  const inOrder = [...news].sort((a, b) => compareNaturally(a.store.title, b.store.title));
  const parts = namesOf(DIGEST_PARTS)
    .map((kind) => ({
      ...DIGEST_PARTS[kind],
      lines: inOrder.filter((item) => item.kind === kind).map(lineOf),
    }))
    .filter(({ lines }) => lines.length);
  return {
    type: 'digest',
    subject: parts.map(({ summary, lines }) => summary(lines.length)).join(', '),
    sections: parts.map(({ heading, lines }) => ({ heading, lines })),
    action: { label: 'See all your players', path: pathTo('board') },
    events: inOrder.map(eventOf),
  };
}

export const apiOutageMessage = (fromMs: number, timeZone: string, cause: string): Message => ({
  type: 'blind',
  subject: 'Autopilot cannot see your stores',
  sections: [
    saying(
      `It has not seen them since ${stamp(fromMs, timeZone)}. ${cause}`,
      'They may well be playing. Autopilot keeps trying, and alerts and schedules go on by themselves once it can see again.',
    ),
  ],
  action: { label: 'Check on Autopilot', path: pathTo('settings') },
});

export const webhookGoneMessage = (host: string, alertNames: string[]): Message => ({
  type: 'webhook-gone',
  subject: 'A webhook has stopped',
  sections: [
    saying(
      'A webhook answered that its address has gone for good (410), so Autopilot has taken it out of these alerts.',
    ),
    { lines: alertNames.map((lead) => ({ lead, text: `It no longer posts to ${host}` })) },
  ],
  action: { label: 'Give them a new address', path: pathTo('alerts') },
});

export const TEST_MESSAGE: Message = {
  type: 'test',
  subject: 'A test of your alerts',
  sections: [saying('You asked for this test. Alerts will reach you the same way.')],
  action: { label: 'See your alerts', path: pathTo('alerts') },
};

export function reportMessage(report: WeeklyReport, titleOf: (player: string) => string): Message {
  const { week, total, hours, playerCount, worst, steps, offPlan } = report;
  const worstLines = worst.map((store) => ({
    lead: titleOf(store.player),
    text: `Up ${uptimeText(store.total)}. ${outagesText(store)}`,
    path: historyPath({ player: store.player }),
  }));
  const offPlanLines = offPlan.worst.map(({ player, times }) => ({
    lead: titleOf(player),
    text: counted(times, 'time'),
    path: historyPath({ tab: 'changes', player, kind: 'problems' }),
  }));
  const offPlanCount = offPlan.playerCount ? counted(offPlan.playerCount, 'room') : 'No room';
  return {
    type: 'report',
    subject: `Weekly report, ${weekText(week)}`,
    sections: [
      {
        heading: 'Uptime',
        ...saying(
          `${tallyText(total)}.`,
          trendText(report),
          `${counted(playerCount, 'player')}. ${hoursText(hours, !!report.hasStoreHours)}.`,
        ),
      },
      {
        heading: 'Rooms most offline',
        ...(worst.length ? { lines: worstLines } : saying('No outage was recorded.')),
      },
      { heading: 'Planned changes', ...saying(stepsText(steps)) },
      {
        heading: 'Off plan',
        lines: [{ text: `${offPlanCount} went off plan for 10 minutes or more.` }, ...offPlanLines],
      },
    ],
    action: {
      label: 'Open the report',
      path: historyPath({ tab: 'report', week, hours: hoursParam(hours) }),
    },
  };
}
