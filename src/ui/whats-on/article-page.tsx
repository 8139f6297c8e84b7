import { ArrowUpRight } from 'lucide-react';
import { useCallback } from 'react';
import { Link, useParams } from 'react-router-dom';
import { dayLabel } from '../../domain/shared/dates';
import { pathTo } from '../../domain/shared/paths';
import { valueOf } from '../../domain/shared/remote';
import type { Article } from '../../domain/whats-on/article';
import { WhatsOn } from '../../services/whats-on/whats-on';
import { buttonClass } from '../kit/controls/button';
import { Card, Muted, Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useLoad } from '../kit/hooks/use-load';
import { useSubtitle } from '../kit/hooks/use-title';
import { Column } from '../kit/list/page-parts';
import { dotted } from '../kit/list/tiles';
import { Cover } from '../kit/media/cover';
import { Loaded, Unavailable } from '../kit/states/loaded';
import styles from './whats-on.module.css';

const backLink = (
  <Link to={pathTo('whatsOn')} className={buttonClass('link')}>
    All articles
  </Link>
);

export function ArticlePage() {
  const { id = '' } = useParams();
  const whatsOn = useService(WhatsOn);
  const load = useLoad(useCallback(() => whatsOn.one(id), [whatsOn, id]));
  useSubtitle(valueOf(load.remote)?.title ?? 'Article');
  return (
    <Loaded
      {...load}
      what="This article"
      absent={
        <Unavailable title="This article is not available">
          <p>It may have been taken down, or your service may not publish news here.</p>
          {backLink}
        </Unavailable>
      }
    >
      {(article) => <ArticleSheet article={article} />}
    </Loaded>
  );
}

const ArticleSheet = ({ article }: { article: Article }) => (
  <Column>
    <Card className={styles.article}>
      {article.picture && <Cover src={article.picture} className={styles.picture} />}
      <Stack className={styles.text}>
        <Muted dir="auto">{dotted(article.category, dayLabel(article.datedS))}</Muted>
        <h2 dir="auto">{article.title}</h2>
        {article.summary && (
          <Muted dir="auto" className={styles.paragraph}>
            {article.summary}
          </Muted>
        )}
        {article.paragraphs.map((paragraph, index) => (
          <p key={index} dir="auto" className={styles.paragraph}>
            {paragraph}
          </p>
        ))}
        <Row>
          {article.links.map(({ label, url }, index) => (
            <a key={index} href={url} target="_blank" rel="noreferrer" className={buttonClass()}>
              <bdi>{label || url}</bdi>
              <ArrowUpRight />
            </a>
          ))}
          {backLink}
        </Row>
      </Stack>
    </Card>
  </Column>
);
