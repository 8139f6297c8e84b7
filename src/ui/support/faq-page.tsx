import type { Question } from '../../domain/support/faq';
import { Column } from '../browse/page-parts';
import { SearchableList } from '../browse/searchable-list';
import { buttonClass } from '../kit/button';
import { Muted, Row } from '../kit/layout';
import { Link } from '../kit/link';
import { useSubtitle } from '../kit/use-title';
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
        <Link to="/support/contact" className={buttonClass()}>
          Contact support
        </Link>
      </Row>
    </Column>
  );
}
