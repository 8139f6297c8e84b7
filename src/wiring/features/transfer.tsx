import { sheetOf } from '../../adapters/lists/delimited-text';
import type { ReadTransfer, Transfer } from '../../domain/franchise/transfer';
import { readTransfer } from '../../domain/franchise/transfer-reading';
import { TransferReader } from '../../services/franchise/transfer-reader';
import type { SummaryProps } from '../../ui/franchise/slots';
import { TransferSummary } from '../../ui/franchise/transfer-summary';
import type { Feature } from '../boot/feature';
import { withFeature } from '../boot/feature-page';

/** The form checks every field at each key press, and the list seldom changes. */
function rememberingReader(): ReadTransfer {
  let last: { list: string; answers: string; transfer: Transfer } | undefined;
  return (fields) => {
    const { storeNumbers: list, storeAnswers: answers } = fields;
    if (last?.list !== list || last.answers !== answers)
      last = { list, answers, transfer: readTransfer(fields, (text) => [sheetOf(text)]) };
    return last.transfer;
  };
}

const transfer: Feature = {
  start: (container) => container.get(TransferReader).readWith(rememberingReader()),
};

export default withFeature(transfer, (props: SummaryProps) => <TransferSummary {...props} />);
