import * as v from 'valibot';
import { isSafeLink, paragraphsOf, type Article, type Teaser } from '../../domain/whats-on/article';
import type { WhatsOnApi } from '../../ports/whats-on/whats-on-api';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { id, maybe, rows, text, webAddress } from '../http/schema';
import { dated, named } from './reply-parts';

const wireTeaser = v.object({
  id,
  title: id,
  summary: text,
  category: text,
  published_at: dated,
  image_url: v.fallback(maybe(webAddress), null),
});

const teaserOf = ({
  published_at,
  image_url,
  ...rest
}: v.InferOutput<typeof wireTeaser>): Teaser => ({
  ...rest,
  datedS: published_at,
  picture: image_url,
});

export const whatsOnListReply = named('items', rows(v.pipe(wireTeaser, v.transform(teaserOf))));

export const whatsOnItemReply = named(
  'item',
  v.pipe(
    v.object({
      ...wireTeaser.entries,
      body: text,
      links: maybe(rows(v.object({ label: text, url: v.pipe(text, v.trim()) }))),
    }),
    v.transform(({ body, links, ...teaser }): Article => ({
      ...teaserOf(teaser),
      paragraphs: paragraphsOf(body),
      links: (links ?? []).filter(({ url }) => isSafeLink(url)),
    })),
  ),
);

export class HttpWhatsOnApi implements WhatsOnApi {
  constructor(private readonly http: HttpClient) {}

  all() {
    return this.http.get('/whats_on', whatsOnListReply);
  }

  one(itemId: string) {
    return this.http.get(path`/whats_on/${itemId}`, whatsOnItemReply);
  }
}
