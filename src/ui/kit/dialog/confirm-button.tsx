import { useState, type ComponentProps } from 'react';
import { Button } from '../controls/button';
import { Row } from '../controls/layout';
import { Dialog } from './dialog';

interface Props extends ComponentProps<typeof Button> {
  question: string;
  /** What saying yes will do. Null when there is nothing to ask about. */
  consequence: string | null;
  yes: string;
  onConfirm: () => void;
}

/** A button for what cannot be taken back. */
export function ConfirmButton({ question, consequence, yes, onConfirm, ...rest }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  function confirm() {
    setIsAsking(false);
    onConfirm();
  }
  return (
    <>
      <Button {...rest} onClick={() => (consequence ? setIsAsking(true) : onConfirm())} />
      {isAsking && (
        <Dialog title={question} onClose={() => setIsAsking(false)}>
          {consequence && <p>{consequence}</p>}
          <Row>
            <Button variant="primary" onClick={confirm}>
              {yes}
            </Button>
            <Button onClick={() => setIsAsking(false)}>Cancel</Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
