import { ChevronDown } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import { Config } from '../../domain/shared/config';
import { SECTIONS } from '../../domain/shared/sections';
import { questionsFor, type Question } from '../../domain/support/faq';
import { Account } from '../../services/account/account';
import { Card } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import styles from './support.module.css';

export function useQuestions(): Question[] {
  const user = useService(Account).current();
  const { hiddenSections } = useService(Config);
  return useMemo(() => (user ? questionsFor(user, hiddenSections) : []), [user, hiddenSections]);
}

function WayThere({ about }: Pick<Question, 'about'>) {
  const section = about && about !== 'steering' && SECTIONS[about];
  return section && section.path && <Link to={section.path}>{`Open ${section.menu}`}</Link>;
}

interface Props {
  title: string;
  questions: Question[];
  isOpen?: boolean;
}

export const Questions = ({ title, questions, isOpen }: Props) => (
  <Card className={styles.questions}>
    <h2>{title}</h2>
    {questions.map(({ question, answer, about }) => (
      <details key={question} open={isOpen}>
        <summary>
          <span>{question}</span>
          <ChevronDown />
        </summary>
        <p>{answer}</p>
        <WayThere about={about} />
      </details>
    ))}
  </Card>
);
