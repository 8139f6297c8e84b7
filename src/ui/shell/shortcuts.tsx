import { useLayoutEffect, useState } from 'react';
import { Preferences } from '../../services/shared/preferences';
import { openDialogs$ } from '../kit/dialog/open-dialogs';
import { useService } from '../kit/hooks/services';
import { useStream } from '../kit/hooks/use-stream';
import { lazyView } from '../kit/states/lazy-view';

const ShortcutsDialog = lazyView(() => import('./shortcuts-dialog'), null);

const TYPED_IN =
  'input:not([type=range], [type=checkbox], [type=radio]), textarea, select, [contenteditable]';

/** On a layout with another script, a letter key stands for the Latin letter in its place. */
const latinKeyOf = ({ key, code }: KeyboardEvent) =>
  (/^[^ -ɏ]$/.test(key) && /^Key(.)/.exec(code)?.[1]) || key;

/** A key works the control that carries it in `data-shortcut`, so it can do only what a click could. */
function pressControl(event: KeyboardEvent) {
  const key = latinKeyOf(event);
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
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

/** Listens for the keys. "?" lists them. */
export function Shortcuts() {
  const isOn = useStream(useService(Preferences).usesShortcuts$);
  const [isListed, setIsListed] = useState(false);
  // An ordinary effect runs after the controls are drawn, and would lose a key pressed in between.
  useLayoutEffect(() => {
    if (!isOn) return;
    addEventListener('keydown', pressControl);
    return () => removeEventListener('keydown', pressControl);
  }, [isOn]);
  return (
    <>
      <span hidden data-shortcut="?" onClick={() => setIsListed(true)} />
      {isListed && <ShortcutsDialog onClose={() => setIsListed(false)} />}
    </>
  );
}
