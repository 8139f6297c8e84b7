import { SearchX } from 'lucide-react';
import { Link } from 'react-router-dom';
import { groupBy } from '../../domain/shared/group-by';
import { pathTo } from '../../domain/shared/paths';
import { counted } from '../../domain/shared/text';
import { bestAnswers, isSearch } from '../../domain/support/faq-search';
import { buttonClass } from '../kit/controls/button';
import { SearchField } from '../kit/controls/field';
import { Card, Muted, Row } from '../kit/controls/layout';
import { useQuery } from '../kit/hooks/use-query';
import { useSubtitle } from '../kit/hooks/use-title';
import list from '../kit/list/list.module.css';
import { Column } from '../kit/list/page-parts';
import { EmptyState } from '../kit/states/states';
import { Questions, useQuestions } from './questions';

export function FaqPage() {
  useSubtitle('FAQ');
  const [{ q = '' }, setQuery] = useQuery();
  const all = useQuestions();
  const found = isSearch(q) ? bestAnswers(all, q) : null;
  return (
    <Column>
      <div className={list.toolbar}>
        <SearchField
          label="Search questions"
          value={q}
          onChange={({ target }) => setQuery({ q: target.value })}
        />
        <Muted role="status">
          {found ? counted(found.length, 'answer') : counted(all.length, 'question')}
        </Muted>
      </div>
      {!found ? (
        [...groupBy(all, ({ topic }) => topic)].map(([topic, questions]) => (
          <Questions key={topic} title={topic} questions={questions} />
        ))
      ) : found.length ? (
        <Questions title="Best answers" questions={found} isFirstOpen />
      ) : (
        <Card>
          <EmptyState icon={SearchX} title="No questions match your search">
            <p>Check the spelling, or try other words.</p>
          </EmptyState>
        </Card>
      )}
      <Row>
        <Muted>Not what you were looking for?</Muted>
        <Link to={pathTo('contact')} className={buttonClass()}>
          Contact support
        </Link>
      </Row>
    </Column>
  );
}
