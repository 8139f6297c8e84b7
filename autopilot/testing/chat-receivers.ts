import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import * as v from 'valibot';
import { onTestFinished, vi } from 'vitest';

/** What a service makes of a body. */
interface Post {
  text: string;
  /** The parts that it would turn into a mention, a link, an emoji or formatting. */
  live: string[];
}

const ADDRESS = /https?:\/\/\S+|[\w.@-]+\.[a-z]{2,}\b/g;
const EMOJI = /:[a-z_]+:/g;
const found = (said: string, ...patterns: RegExp[]) =>
  patterns.flatMap((pattern) => said.match(pattern) ?? []);
const markupIn = (said: string) => found(said, /<.*?>/g, /([*_~`]).+?\1/g, ADDRESS, EMOJI);

const textRun = v.looseObject({ type: v.literal('TextRun'), text: v.string() });
const card = v.looseObject({
  type: v.literal('AdaptiveCard'),
  version: v.picklist(['1.2', '1.3', '1.4']),
  body: v.array(
    v.variant('type', [
      v.looseObject({ type: v.literal('TextBlock'), text: v.string() }),
      v.looseObject({ type: v.literal('RichTextBlock'), inlines: v.array(textRun) }),
    ]),
  ),
  actions: v.optional(
    v.array(v.object({ type: v.literal('Action.OpenUrl'), title: v.string(), url: v.string() })),
    [],
  ),
});

/** Each throws for a body that the service refuses, or cuts short. */
const SERVICES: [host: RegExp, read: (raw: string, path: string) => Post][] = [
  [
    /^hooks\.slack(-gov)?\.com$/,
    (raw) => {
      const body = v.parse(
        v.object({ text: v.pipe(v.string(), v.maxLength(4000)) }),
        JSON.parse(raw),
      );
      const shown = body.text.replaceAll('&lt;', '<').replaceAll('&gt;', '>');
      return { text: shown.replaceAll('&amp;', '&'), live: markupIn(body.text) };
    },
  ],
  [
    /^chat\.googleapis\.com$/,
    (raw) => {
      const body = v.parse(
        v.strictObject({ text: v.pipe(v.string(), v.maxBytes(4096)) }),
        JSON.parse(raw),
      );
      return { text: body.text, live: markupIn(body.text) };
    },
  ],
  [
    /^(\w+\.)?discord(app)?\.com$/,
    (raw, path) => {
      if (path.includes('/slack')) throw new Error('This path takes Slack’s body.');
      const { content, allowed_mentions: allowed } = v.parse(
        v.object({
          content: v.pipe(v.string(), v.maxLength(2000)),
          allowed_mentions: v.optional(v.object({ parse: v.array(v.string()) })),
        }),
        JSON.parse(raw),
      );
      const bare = content.replace(/\\\W|\\_/g, ' ');
      return {
        text: content.replace(/\\(\W|_)/g, '$1'),
        live: [
          ...markupIn(bare),
          ...found(bare, /\[.*?\]\(|\|\||^(- )?(#|>)/gm),
          ...(allowed?.parse.length === 0 ? [] : found(content, /@everyone|@here/g)),
        ],
      };
    },
  ],
  [
    /\.(logic\.azure|api\.powerplatform|webhook\.office)\.com$/,
    (raw) => {
      if (Buffer.byteLength(raw, 'utf16le') > 28_000) throw new Error('Too large.');
      const contentType = v.literal('application/vnd.microsoft.card.adaptive');
      const { body, actions } = v.parse(
        v.object({
          type: v.literal('message'),
          attachments: v.strictTuple([v.object({ contentType, content: card })]),
        }),
        JSON.parse(raw),
      ).attachments[0].content;
      const said = body
        .map((block) =>
          block.type === 'TextBlock' ? block.text : block.inlines.map((run) => run.text).join(''),
        )
        .join('\n');
      return {
        text: said,
        live: [
          ...body.flatMap((block) => (block.type === 'TextBlock' ? markupIn(block.text) : [])),
          ...found(said, /\{\{(DATE|TIME)/g),
          ...actions.map(({ url }) => url),
        ],
      };
    },
  ],
];

/** The four chat services on loopback, for one test. While it runs, `fetch` reaches nothing else. */
export async function chatInbox(): Promise<Post[]> {
  const posts: Post[] = [];
  const server = createServer((request, response) => {
    const [, host = '', ...path] = String(request.url).split('/');
    text(request)
      .then((raw) => {
        const [, read] = SERVICES.find(([pattern]) => pattern.test(host)) ?? [];
        if (!read || request.headers['content-type'] !== 'application/json') throw new Error();
        posts.push(read(raw, `/${path.join('/')}`));
        response.end();
      })
      .catch(() => response.writeHead(400).end());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const [{ port }, realFetch] = [server.address() as AddressInfo, fetch];
  const routed = vi.spyOn(globalThis, 'fetch').mockImplementation((url, init) => {
    const { host, pathname } = new URL(String(url));
    return realFetch(`http://127.0.0.1:${port}/${host}${pathname}`, init);
  });
  onTestFinished(() => {
    routed.mockRestore();
    server.close().closeAllConnections();
  });
  return posts;
}
