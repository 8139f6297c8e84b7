import { Fragment } from 'react';
import type { Answers } from '../../domain/lists/ask';
import type { ListMatch } from '../../domain/lists/match';
import { storeLabel } from '../../domain/lists/stores';
import { counted, formatNumber } from '../../domain/shared/text';
import { Notice } from '../kit/states/notice';
import styles from './lists.module.css';
import { Names } from './names';
import { Questions } from './questions';

interface Props {
  match: ListMatch | null;
  answers: Answers;
  onAnswer: (id: string, choice: string) => void;
}

export function MatchSummary({ match, answers, onAnswer }: Props) {
  const open = match?.questions.filter(({ id }) => !answers[id]) ?? [];
  return (
    <>
      {/* Always there, so that what is put in it is announced. */}
      <p role="status" className={styles.counts}>
        {match && <Counts match={match} />}
      </p>
      {open.length > 0 && (
        <Notice tone="warning" title={`${counted(open.length, 'question')} to answer`}>
          <p>Until then, those stores are left out.</p>
        </Notice>
      )}
      {match && <Questions questions={match.questions} answers={answers} onAnswer={onAnswer} />}
      {match && (
        <div>
          <Names title="Stores found" names={match.matched.map(storeLabel)} />
          <Names title="Not in this account" names={match.unknown} />
          <Names title="Left out" names={match.leftOut} />
          <Names title="Offline" names={match.offline.map(storeLabel)} />
        </div>
      )}
    </>
  );
}

const Counts = ({ match }: { match: ListMatch }) =>
  (['matched', 'unknown', 'offline'] as const).map((name, index) => (
    <Fragment key={name}>
      {index > 0 && <span>, </span>}
      <strong>{`${formatNumber(match[name].length)} ${name}`}</strong>
    </Fragment>
  ));
