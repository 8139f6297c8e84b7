import { X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import { IconButton } from '../controls/button';
import { classNames } from '../controls/layout';
import { useUpdateHold } from '../hooks/use-update-hold';
import { ToastRegion } from '../states/toast-region';
import styles from './dialog.module.css';
import { noteOpenDialog } from './open-dialogs';

interface DialogProps {
  title: string;
  /** Called for the X, Escape and the backdrop. The dialog stays until it is no longer rendered. */
  onClose: () => void;
  isWide?: boolean;
  children: ReactNode;
}

const isOnBackdrop = (event: MouseEvent) => event.target === event.currentTarget;

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, isWide, children }: DialogProps) {
  useUpdateHold();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  // A drag that selects text can end on the backdrop, and that is no request to close.
  const pressBeganInside = useRef(false);
  // The second half of a double click lands on whatever the first has put there, such as this.
  const lastClicked = useRef<Element | null>(null);

  function ignoreStrayClick(event: MouseEvent) {
    const clicked = (event.target as Element).closest('button, a, dialog');
    if (event.detail <= 1 || clicked === lastClicked.current)
      return void (lastClicked.current = clicked);
    event.preventDefault();
    event.stopPropagation();
  }

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    const forget = noteOpenDialog(id);
    return () => {
      forget();
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, [id]);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      className={classNames(styles.dialog, isWide && styles.wide)}
      onCancel={(event) => {
        // A file input's picker sends this event up too.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      // A second Escape closes it whatever we say, so an owner that said no gets it back.
      onClose={({ target }) => target === dialog.current && dialog.current.showModal()}
      onClickCapture={ignoreStrayClick}
      onMouseDown={(event) => (pressBeganInside.current = !isOnBackdrop(event))}
      onClick={(event) => {
        if (isOnBackdrop(event) && !pressBeganInside.current) onClose();
        pressBeganInside.current = false;
      }}
    >
      <div className={styles.heading}>
        <h2 id={id} dir="auto">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className={styles.body}>{children}</div>
      <ToastRegion dialogId={id} />
    </dialog>
  );
}
