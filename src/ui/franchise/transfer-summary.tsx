import { answersIn, withAnswer } from '../../domain/franchise/transfer-answers';
import { counted } from '../../domain/shared/text';
import { TransferReader } from '../../services/franchise/transfer-reader';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { Questions } from '../lists/questions';
import type { SummaryProps } from './slots';
import styles from './transfer-summary.module.css';

/** What will be sent of the transferred stores, and what must be answered first. */
export function TransferSummary({ fields, onAnswers }: SummaryProps) {
  const read = useStream(useService(TransferReader).read$);
  const { numbers, leftOut, questions, problem } = read(fields);
  return (
    <>
      <Questions
        questions={questions}
        answers={answersIn(fields)}
        onAnswer={(id, choice) => onAnswers(withAnswer(fields, id, choice))}
      />
      {/* Always there, so that what is put in it is announced. */}
      <div role="status" className={styles.outcome}>
        {numbers.length > 0 && !problem && (
          <p>{`${counted(numbers.length, 'store')} will be sent: ${numbers.join(', ')}`}</p>
        )}
        {leftOut.length > 0 && <p>{`Left out: ${leftOut.join(' · ')}`}</p>}
      </div>
    </>
  );
}
