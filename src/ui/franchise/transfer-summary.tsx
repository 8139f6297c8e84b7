import { answersIn, withAnswer } from '../../domain/franchise/transfer-answers';
import { counted } from '../../domain/shared/text';
import { Questions } from '../lists/questions';
import styles from './transfer-summary.module.css';
import { useTransferReader, type SummaryProps } from './transfer-slot';

/** What will be sent of the transferred stores, and what must be answered first. */
export function TransferSummary({ fields, onAnswers }: SummaryProps) {
  const { numbers, leftOut, questions, problem } = useTransferReader()(fields);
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
