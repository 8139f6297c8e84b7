import type { ChatService } from '../../src/domain/history/chat-services';
import type { Context } from '../context';
import type { Message } from '../rules/messages';
import type { OutboxMessage } from '../storage/outbox';
import { asSlackText, MOST_LINES, sectionsOf, titleOf } from './render-message';

/** In characters. With these, a store of each kind fits the smallest limit. */
const LONGEST = { lead: 100, text: 400 };
const ZERO_WIDTH_SPACE = '\u200B';
const TO_FULL_WIDTH = 0xfee0;
const SUPPRESS_EMBEDS = 4;

interface Post {
  title: string;
  sections: Message['sections'];
  link: { label: string; url: string } | null;
}

/** So that no address becomes a link, no `@name` a call and no `:word:` an emoji. */
const unlinked = (text: string) =>
  text.replace(/[.@](?=\p{L})|:(?=\/\/|[\w+-]+:)/gu, `$&${ZERO_WIDTH_SPACE}`);

/** For marks that a service has no way to escape. Their full-width forms read the same, and do nothing. */
const widened = (text: string, marks: RegExp) =>
  text.replace(marks, (mark) => String.fromCharCode(mark.charCodeAt(0) + TO_FULL_WIDTH));

/** A store's name never starts a line, where more marks have a meaning. */
function textOf({ title, sections, link }: Post, asText: (words: string) => string): string {
  const paragraphs = sections.map(({ heading, lines }) =>
    [heading, ...lines.map(({ lead, text }) => (lead ? `• ${lead}: ${text}` : text))]
      .filter(Boolean)
      .join('\n'),
  );
  const words = asText(unlinked([title, ...paragraphs].join('\n\n')));
  return link ? `${words}\n\n${link.url}` : words;
}

/** A `TextRun` takes no Markdown, as a `TextBlock` would. It does expand `{{DATE(…)}}`. */
const cardLine = (bold: string, plain: string, spacing: string) => ({
  type: 'RichTextBlock',
  spacing,
  inlines: [{ text: bold, weight: 'Bolder' }, { text: plain }]
    .filter(({ text }) => text)
    .map((run) => ({
      type: 'TextRun',
      ...run,
      text: run.text.replace(/\{(?=\{)/g, `{${ZERO_WIDTH_SPACE}`),
    })),
});

const cardOf = ({ title, sections, link }: Post) => ({
  type: 'AdaptiveCard',
  version: '1.2',
  body: [
    cardLine(title, '', 'None'),
    ...sections.flatMap(({ heading, lines }) => [
      ...(heading ? [cardLine(heading, '', 'Medium')] : []),
      ...lines.map(({ lead, text }) => cardLine('', lead ? `• ${lead}: ${text}` : text, 'Small')),
    ]),
  ],
  actions: link ? [{ type: 'Action.OpenUrl', title: link.label, url: link.url }] : [],
});

/** Each gives its service's body, and whether that is within the service's limit. */
const FORMATS: Record<ChatService, (post: Post) => { body: object; fits: boolean }> = {
  Slack(post) {
    const text = textOf(post, (words) => asSlackText(widened(words, /[*_~`]/g)));
    return { body: { text }, fits: text.length <= 4000 };
  },
  Teams(post) {
    const contentType = 'application/vnd.microsoft.card.adaptive';
    const body = { type: 'message', attachments: [{ contentType, content: cardOf(post) }] };
    // About 28 kB, in whichever encoding it counts them.
    return { body, fits: Buffer.byteLength(JSON.stringify(body)) <= 13_500 };
  },
  'Google Chat'(post) {
    const text = textOf(post, (words) => widened(words, /[*_~`<>]/g));
    return { body: { text }, fits: Buffer.byteLength(text) <= 4000 };
  },
  Discord(post) {
    const content = textOf(post, (words) => words.replace(/[\\*_~`|<>[\]]/g, '\\$&'));
    return {
      body: { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS },
      fits: content.length <= 2000,
    };
  },
};

function clipped(text: string, most: number): string {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

/** One post, with as many stores as the service takes and a count of the rest. */
export function chatBodyOf(
  context: Context,
  outgoing: OutboxMessage,
  service: ChatService,
): object {
  const { message, portal } = outgoing;
  const { label, path } = message.action;
  const [title, link] = [titleOf(context, outgoing), portal ? { label, url: portal + path } : null];
  for (let most = MOST_LINES.chat; ; most--) {
    const sections = sectionsOf(message, most).map(({ heading, lines }) => ({
      heading,
      lines: lines.map(({ lead, text }) => ({
        lead: lead && clipped(lead, LONGEST.lead),
        text: clipped(text, LONGEST.text),
      })),
    }));
    const { body, fits } = FORMATS[service]({ title, sections, link });
    if (fits || !most) return body;
  }
}
