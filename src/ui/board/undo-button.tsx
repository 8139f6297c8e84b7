import type { ComponentProps } from 'react';
import type { BulkRun } from '../../domain/board/bulk-run';
import { undoGuessOf } from '../../domain/board/bulk-undo';
import { itemsToUndo } from '../../domain/board/undo-progress';
import { Bulk } from '../../services/board/bulk';
import type { Button } from '../kit/controls/button';
import { ConfirmButton } from '../kit/dialog/confirm-button';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';

/** Undoes at once, unless it has to guess: then it first says what will happen. */
export function UndoButton({ run, ...rest }: ComponentProps<typeof Button> & { run: BulkRun }) {
  const bulk = useService(Bulk);
  const runs = useStream(bulk.runs$);
  return (
    <ConfirmButton
      {...rest}
      question="Undo this change?"
      consequence={rest['aria-disabled'] ? null : undoGuessOf(itemsToUndo(run, runs))}
      yes="Yes, undo it"
      onConfirm={() => bulk.undo(run.id)}
    >
      Undo
    </ConfirmButton>
  );
}
