import { ChevronDown } from 'lucide-react';
import { useMemo } from 'react';
import { Link } from 'react-router-dom';
import { Config } from '../../domain/shared/config';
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

interface Props {
  title: string;
  questions: Question[];
  isFirstOpen?: boolean;
}

export const Questions = ({ title, questions, isFirstOpen }: Props) => (
  <Card className={styles.questions}>
    <h2>{title}</h2>
    {questions.map(({ question, answer, link }, index) => (
      <details key={question} open={isFirstOpen && index === 0}>
        <summary>
          <span>{question}</span>
          <ChevronDown />
        </summary>
        {answer.split('\n').map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        {link && <Link to={link.to}>{link.label}</Link>}
      </details>
    ))}
  </Card>
);
