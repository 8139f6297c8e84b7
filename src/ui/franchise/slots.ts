import type { ComponentType } from 'react';
import type { TransferFields } from '../../domain/franchise/transfer';

export interface SummaryProps {
  fields: TransferFields;
  onAnswers: (storeAnswers: string) => void;
}

/** What the list reader makes of a transfer's stores. */
export abstract class TransferSummarySlot {
  abstract View: ComponentType<SummaryProps>;
}
