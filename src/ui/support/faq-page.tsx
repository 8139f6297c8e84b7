import { Link } from 'react-router-dom';
import { pathTo } from '../../domain/shared/paths';
import type { Question } from '../../domain/support/faq';
import { buttonClass } from '../kit/controls/button';
import { Muted, Row } from '../kit/controls/layout';
import { useSubtitle } from '../kit/hooks/use-title';
import { Column } from '../kit/list/page-parts';
import { SearchableList } from '../kit/list/searchable-list';
import { Questions, useQuestions } from './questions';

const OPEN_UP_TO = 3;

const textsOf = ({ topic, question, answer }: Question) => [topic, question, answer];

export function FaqPage() {
  useSubtitle('FAQ');
  return (
    <Column>
      <SearchableList items={useQuestions()} noun="question" textsOf={textsOf}>
        {(shown) =>
          [...new Set(shown.map(({ topic }) => topic))].map((topic) => (
            <Questions
              key={topic}
              title={topic}
              questions={shown.filter((question) => question.topic === topic)}
              isOpen={shown.length <= OPEN_UP_TO}
            />
          ))
        }
      </SearchableList>
      <Row>
        <Muted>Not what you were looking for?</Muted>
        <Link to={pathTo('contact')} className={buttonClass()}>
          Contact support
        </Link>
      </Row>
    </Column>
  );
}
