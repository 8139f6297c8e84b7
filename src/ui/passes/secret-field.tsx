import { Copy } from 'lucide-react';
import { NewCards } from '../../services/passes/new-cards';
import { Button } from '../kit/controls/button';
import { TextField } from '../kit/controls/field';
import { Row } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { useCopy } from '../kit/hooks/use-copy';

interface Props {
  passId: string;
  noun: 'link' | 'key';
  label: string;
  hint: string;
  value: string;
  takesFocus?: boolean;
}

/** A new pass's link or key. Copying it, by the button or by hand, counts as saving it. */
export function SecretField({ passId, noun, takesFocus, ...field }: Props) {
  const [cards, copy] = [useService(NewCards), useCopy()];
  const markSaved = () => cards.markSaved([passId]);
  return (
    <>
      <TextField
        {...field}
        readOnly
        autoFocus={takesFocus}
        autoComplete="off"
        spellCheck={false}
        onFocus={({ target }) => target.select()}
        onCopy={markSaved}
      />
      <Row>
        <Button
          icon={Copy}
          onClick={() => void copy(field.value, noun).then((isCopied) => isCopied && markSaved())}
        >
          {`Copy ${noun}`}
        </Button>
      </Row>
    </>
  );
}
