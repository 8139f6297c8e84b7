import { useState } from 'react';
import type { Answers } from '../../domain/lists/ask';
import type { HoursPreview, StoreChange } from '../../domain/schedules/hours-file/preview';
import { counted, formatNumber } from '../../domain/shared/text';
import { Button } from '../kit/controls/button';
import { Row } from '../kit/controls/layout';
import { Notice } from '../kit/states/notice';
import { Names } from '../lists/names';
import { Questions } from '../lists/questions';
import styles from './hours-import.module.css';

const SHOWN_AT_FIRST = 50;

interface Props {
  preview: HoursPreview | null;
  answers: Answers;
  onAnswer: (id: string, choice: string) => void;
}

const countsOf = ({ changes, unchanged }: HoursPreview) =>
  `${changes.length ? counted(changes.length, 'store') : 'No store'} will change` +
  (unchanged ? `, ${formatNumber(unchanged)} already up to date` : '');

export function HoursImportPreview({ preview, answers, onAnswer }: Props) {
  const open = preview?.questions.filter(({ id }) => !answers[id]) ?? [];
  return (
    <>
      {/* Always there, so that what is put in it is announced. */}
      <p role="status" className={styles.counts}>
        {preview && countsOf(preview)}
      </p>
      {open.length > 0 && (
        <Notice tone="warning" title={`${counted(open.length, 'question')} to answer`}>
          <p>Those stores will not change until you answer.</p>
        </Notice>
      )}
      {preview && (
        <>
          <Questions questions={preview.questions} answers={answers} onAnswer={onAnswer} />
          {preview.problems.length > 0 && (
            <Notice tone="error" title="These rows cannot be used, and are left out">
              <p
                role="group"
                aria-label="Rows that cannot be used"
                tabIndex={0}
                className={styles.problems}
              >
                {preview.problems.join('\n')}
              </p>
            </Notice>
          )}
          {preview.changes.length > 0 && <Changes changes={preview.changes} />}
          <div className={styles.lists}>
            <Names title="Not in this account" names={preview.unknown} />
            <Names title="Left as they are" names={preview.undecided} />
            <Names
              title="Keeping special days of a group or the default"
              names={preview.keepingInherited}
            />
            <Names title="Ignored" names={preview.leftOut} />
          </div>
        </>
      )}
    </>
  );
}

function Changes({ changes }: { changes: StoreChange[] }) {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <div role="group" aria-label="What will change" tabIndex={0} className={styles.changes}>
      <table>
        <thead>
          <tr>
            <th scope="col">Store</th>
            <th scope="col">From</th>
            <th scope="col">To</th>
          </tr>
        </thead>
        {changes.slice(0, shown).map(({ player, store, lines }) => (
          <tbody key={player}>
            <tr>
              <th scope="rowgroup" colSpan={3} dir="auto">
                {store}
              </th>
            </tr>
            {lines.map(({ what, from, to }) => (
              <tr key={what}>
                <th scope="row">{what}</th>
                <td className={styles.from}>{from}</td>
                <td>{to}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {changes.length > shown && (
        <Row>
          <Button variant="link" onClick={() => setShown(shown * 4)}>
            {`Show more (${formatNumber(changes.length - shown)} left)`}
          </Button>
        </Row>
      )}
    </div>
  );
}
