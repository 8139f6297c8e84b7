import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Button } from '../kit/controls/button';
import { Dialog } from '../kit/dialog/dialog';
import { LinkGate } from './link-gate';

export function DeletePlan({ name, onDelete }: { name: string; onDelete: () => void }) {
  const [isAsking, setIsAsking] = useState(false);
  function confirm() {
    setIsAsking(false);
    onDelete();
  }
  return (
    <>
      <Button icon={Trash2} aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        Delete
      </Button>
      {isAsking && (
        <Dialog title={`Delete “${name}”?`} onClose={() => setIsAsking(false)}>
          <LinkGate>
            <>
              <p>
                Its rooms go back to their other plans, or to how they were before. This cannot be
                undone.
              </p>
              <Button variant="primary" onClick={confirm}>
                Yes, delete it
              </Button>
            </>
          </LinkGate>
        </Dialog>
      )}
    </>
  );
}
