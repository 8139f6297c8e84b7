import { useState, type ComponentProps } from 'react';
import { Button } from '../controls/button';
import { Row } from '../controls/layout';
import { Dialog } from './dialog';

interface Props extends ComponentProps<typeof Button> {
  question: string;
  /** What saying yes will do. */
  consequence: string;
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
      <Button aria-haspopup="dialog" {...rest} onClick={() => setIsAsking(true)} />
      {isAsking && (
        <Dialog title={question} onClose={() => setIsAsking(false)}>
          <p>{consequence}</p>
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
