import * as v from 'valibot';
import { isSafeLink, paragraphsOf, type Article, type Teaser } from '../../domain/whats-on/article';
import type { WhatsOnApi } from '../../ports/whats-on-api';
import { misfitAsAbsent } from '../http/assumed-replies';
import { path } from '../http/form';
import type { HttpClient } from '../http/http-client';
import { rows } from '../http/list-replies';
import { readList } from '../http/paging';
import { items, named } from '../http/payload';
import { epochS, id, maybe, text, webAddress } from '../http/schema';

const wireTeaser = v.object({
  id,
  title: text,
  summary: text,
  category: text,
  published_at: maybe(epochS),
  image_url: maybe(webAddress),
});

const teaserOf = ({
  published_at,
  image_url,
  ...rest
}: v.InferOutput<typeof wireTeaser>): Teaser => ({
  ...rest,
  title: rest.title || 'Untitled article',
  datedS: published_at,
  picture: image_url,
});

export const whatsOnListReply = rows(v.pipe(wireTeaser, v.transform(teaserOf)), { name: 'items' });

export const whatsOnItemReply = named(
  'item',
  v.pipe(
    v.object({
      ...wireTeaser.entries,
      body: text,
      links: items(v.object({ label: text, url: v.pipe(text, v.trim()) })),
    }),
    v.transform(({ body, links, ...teaser }): Article => ({
      ...teaserOf(teaser),
      paragraphs: paragraphsOf(body),
      links: links.filter(({ url }) => isSafeLink(url)),
    })),
  ),
);

export class HttpWhatsOnApi implements WhatsOnApi {
  constructor(private readonly http: HttpClient) {}

  all() {
    return readList(this.http, '/whats_on', whatsOnListReply).pipe(misfitAsAbsent());
  }

  one(itemId: string) {
    return this.http.get(path`/whats_on/${itemId}`, whatsOnItemReply).pipe(misfitAsAbsent());
  }
}
