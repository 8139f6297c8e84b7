import { isoOf } from '../../src/domain/schedules/autopilot';
import { formatNumber } from '../../src/domain/shared/text';
import type { Context } from '../context';
import { topicOf, type Message, type MessageLine } from '../rules/messages';
import { TOPICS } from '../rules/recipients';
import type { OutboxMessage } from '../storage/outbox';
import type { Mail } from './mailer';
import { stopUrlOf } from './stop-link';

/** Past these, a section says how many more there are. Some mail readers cut a long message short. */
export const MOST_LINES = { mail: 500, chat: 20 };
/** Many servers refuse a body of over 100 kB. */
const MOST_EVENTS = 200;
const ROOMTONE_ACCENT = '#5a3ed1';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const escaped = (text: string, marks: RegExp) =>
  text.replace(marks, (mark) => ENTITIES[mark] ?? '');
export const asHtml = (text: string): string => escaped(text, /[&<>"]/g);
/** Slack reads what is between angle brackets as a link, or as a call to everyone. */
export const asSlackText = (text: string): string => escaped(text, /[&<>]/g);

/** So that a store's name cannot pass for a line of ours. */
export const oneLine = (text: string): string =>
  text.replace(/[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]+/gu, ' ');

/** Each list of stores is cut to `most`. Our own sentences all stay. */
export function sectionsOf({ sections }: Message, most: number): Message['sections'] {
  return sections.map(({ heading, lines }) => {
    const shown = lines.filter(({ lead }, index) => lead === undefined || index < most);
    const leftOut = lines.length - shown.length;
    return {
      heading,
      lines: [
        ...shown.map(({ lead, text, path }) => ({
          lead: lead && oneLine(lead),
          text: oneLine(text),
          path,
        })),
        ...(leftOut ? [{ text: `And ${formatNumber(leftOut)} more.` }] : []),
      ],
    };
  });
}

const paragraphsOf = (sections: Message['sections']): string[] =>
  sections.map(({ heading, lines }) =>
    [
      ...(heading ? [heading] : []),
      ...lines.map(({ lead, text }) => (lead ? `- ${lead}: ${text}` : text)),
    ].join('\n'),
  );

const brandOf = (context: Context, { portal }: OutboxMessage) =>
  context.brandAt(portal && new URL(portal).hostname);

export const titleOf = (context: Context, outgoing: OutboxMessage): string =>
  `${brandOf(context, outgoing).name}: ${outgoing.message.subject}`;

export function mailOf(context: Context, outgoing: OutboxMessage): Mail {
  const { id, message, portal, email, userId } = outgoing;
  const [{ name, colors }, topic] = [brandOf(context, outgoing), topicOf(message)];
  const accent = colors?.accent ?? ROOMTONE_ACCENT;
  const sections = sectionsOf(message, MOST_LINES.mail);
  const stopUrl = portal ? stopUrlOf(context, portal, userId, topic) : null;
  const why = `${name} sends you ${TOPICS[topic]} by e-mail. You can change that in the portal’s Settings.`;
  const link = (url: string, words: string, style = `color:${accent}`) =>
    `<a href="${asHtml(url)}" style="${style}">${asHtml(words)}</a>`;
  const lineHtml = ({ lead, text, path }: MessageLine) =>
    `<p style="margin:0 0 10px">${lead ? `<b dir="auto">${portal && path ? link(portal + path, lead) : asHtml(lead)}</b><br>` : ''}${asHtml(text)}</p>`;
  const button = `display:inline-block;padding:12px 20px;border-radius:24px;background:${accent};color:#fff;font-weight:600;text-decoration:none`;

  return {
    id,
    brand: name,
    to: email,
    subject: titleOf(context, outgoing),
    stopUrl,
    text: `${[
      message.subject,
      ...paragraphsOf(sections),
      ...(portal ? [`${message.action.label}: ${portal}${message.action.path}`] : []),
      `-- \n${why}${stopUrl ? `\nStop these e-mails: ${stopUrl}` : ''}`,
    ].join('\n\n')}\n`,
    html: [
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${asHtml(message.subject)}</title>`,
      '<body style="margin:0;background:#fff;color:#1c1b22"><div style="max-width:560px;margin:auto;padding:24px 20px;font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere">',
      `<p style="margin:0;color:${accent};font-weight:700">${asHtml(name)}</p>`,
      `<h1 style="margin:8px 0 20px;font-size:22px;line-height:1.25">${asHtml(message.subject)}</h1>`,
      ...sections.flatMap(({ heading, lines }) => [
        heading
          ? `<h2 style="margin:20px 0 8px;font-size:14px;color:#5b5966">${asHtml(heading)}</h2>`
          : '',
        ...lines.map(lineHtml),
      ]),
      portal &&
        `<p style="margin:24px 0">${link(portal + message.action.path, message.action.label, button)}</p>`,
      `<p style="padding-top:16px;border-top:1px solid #ddd;color:#5b5966;font-size:13px">${asHtml(why)} ${stopUrl ? link(stopUrl, 'Stop these e-mails', 'color:inherit') : ''}</p>`,
      '</div></body></html>',
    ].join('\n'),
  };
}

/** For a customer's own webhook. */
export function webhookBodyOf(context: Context, outgoing: OutboxMessage) {
  const { id, message, portal, atMs } = outgoing;
  const words = [titleOf(context, outgoing), ...paragraphsOf(sectionsOf(message, MOST_LINES.chat))];
  const { events = [] } = message;
  const url = portal ? portal + message.action.path : null;
  return {
    id,
    type: message.type,
    at: isoOf(atMs),
    text: asSlackText([...words, ...(url ? [url] : [])].join('\n\n')),
    url,
    events: events.slice(0, MOST_EVENTS),
    eventsLeftOut: Math.max(events.length - MOST_EVENTS, 0),
  };
}
