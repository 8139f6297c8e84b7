import { Fragment, useState } from 'react';
import type { ListMatch } from '../../domain/lists/match';
import type { Answers } from '../../domain/lists/questions';
import { placeOf, type ListedStore } from '../../domain/lists/stores';
import { counted, grouped } from '../../domain/shared/text';
import { Choice, ChoiceGroup } from '../kit/controls/field';
import { Notice } from '../kit/states/notice';
import styles from './lists.module.css';

const MOST_OPEN_QUESTIONS = 5;

interface Props {
  match: ListMatch | null;
  answers: Answers;
  onAnswer: (id: string, choice: string) => void;
}

const named = (store: ListedStore) => `${store.number}: ${placeOf(store)}`;

export function MatchSummary({ match, answers, onAnswer }: Props) {
  const open = match?.questions.filter(({ id }) => !answers[id]) ?? [];
  const waiting = new Set(open.slice(MOST_OPEN_QUESTIONS));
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
      {match?.questions
        .filter((question) => !waiting.has(question))
        .map(({ id, text, choices }) => (
          <ChoiceGroup key={id} legend={text}>
            {choices.map(([value, label]) => (
              <Choice
                key={value}
                type="radio"
                name={id}
                label={label}
                checked={answers[id] === value}
                onChange={() => onAnswer(id, value)}
              />
            ))}
          </ChoiceGroup>
        ))}
      {match && (
        <div>
          <Names title="Not in this account" names={match.unknown} startsOpen />
          <Names title="Offline" names={match.offline.map(named)} startsOpen />
          <Names title="Stores found" names={match.matched.map(named)} />
        </div>
      )}
    </>
  );
}

/** One block of text, and only while it is open: there may be 20,000. */
function Names({
  title,
  names,
  startsOpen = false,
}: {
  title: string;
  names: string[];
  startsOpen?: boolean;
}) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    names.length > 0 && (
      <details
        open={isOpen}
        className={styles.names}
        onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      >
        <summary>{`${title} (${grouped(names.length)})`}</summary>
        {isOpen && (
          <p role="group" aria-label={title} tabIndex={0}>
            {names.join(' · ')}
          </p>
        )}
      </details>
    )
  );
}

const Counts = ({ match }: { match: ListMatch }) =>
  (['matched', 'unknown', 'offline'] as const).map((name, index) => (
    <Fragment key={name}>
      {index > 0 && <span>, </span>}
      <strong>{`${grouped(match[name].length)} ${name}`}</strong>
    </Fragment>
  ));
