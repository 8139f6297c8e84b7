import { Keyboard } from 'lucide-react';
import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { Preferences } from '../../services/preferences';
import { Button } from '../kit/button';
import { lazyView } from '../kit/lazy-view';
import { openDialogs$ } from '../kit/open-dialogs';
import { useService } from '../kit/services';
import { useStream } from '../kit/use-stream';

const ShortcutsDialog = lazyView(() => import('./shortcuts-dialog'), null);

const TYPED_IN =
  'input:not([type=range], [type=checkbox], [type=radio]), textarea, select, [contenteditable]';

/** A key works the control that carries it in `data-shortcut`, so it can do only what a click could. */
function pressControl(event: KeyboardEvent) {
  const { key, target, ctrlKey, metaKey, altKey, repeat } = event;
  const isTyping = target instanceof Element && target.matches(TYPED_IN);
  if (isTyping || ctrlKey || metaKey || altKey || openDialogs$.value.length) return;
  if (key.length > 1 || (repeat && /\p{L}/u.test(key))) return;
  const control = [...document.querySelectorAll<HTMLElement>('[data-shortcut]')].find(
    ({ dataset }) => dataset.shortcut?.includes(key.toLowerCase()),
  );
  if (!control) return;
  event.preventDefault();
  if (control instanceof HTMLInputElement) control.focus();
  control.click();
}

export function Shortcuts({ className }: { className?: string }) {
  const isOn = useStream(useService(Preferences).usesShortcuts$);
  const [isListed, setIsListed] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    addEventListener('keydown', pressControl);
    return () => removeEventListener('keydown', pressControl);
  }, [isOn]);
  return (
    <>
      <Button
        variant="quiet"
        icon={Keyboard}
        data-shortcut="?"
        className={className}
        onClick={() => setIsListed(true)}
      >
        Keyboard shortcuts
      </Button>
      {/* The menu that holds this button is hidden on a narrow screen. */}
      {isListed &&
        createPortal(<ShortcutsDialog onClose={() => setIsListed(false)} />, document.body)}
    </>
  );
}
