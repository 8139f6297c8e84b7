import type { Article } from '../data/tables';
import { assumedCall } from '../http/call';
import { found } from '../http/refusal';
import { ok } from '../http/success';

const teaser = (article: Article) => ({
  id: article.id,
  title: article.title,
  summary: article.summary,
  category: article.category,
  published_at: article.publishedAt,
  image_url: `/__mock/pictures/${article.picture}.svg`,
});

export const whatsOnCalls = [
  assumedCall('GET /whats_on', ({ world }) => ok({ items: world.tables.articles.map(teaser) })),

  assumedCall('GET /whats_on/:id', ({ world, params }) => {
    const article = found(world.tables.articles.find(({ id }) => id === Number(params.id)));
    const body = article.paragraphs.join('\n\n');
    return ok({ item: { ...teaser(article), body, links: article.links } });
  }),
];
