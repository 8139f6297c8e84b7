import { Toasts } from '../../../services/shared/toasts';
import { useService } from './services';

/** Copies a text that is on screen too, and says how that went. True if it was copied. */
export function useCopy() {
  const toasts = useService(Toasts);
  return async (text: string, noun: string): Promise<boolean> => {
    try {
      await navigator.clipboard.writeText(text);
      toasts.show(`The ${noun} has been copied`, 'success');
      return true;
    } catch {
      toasts.show(`The ${noun} could not be copied`, 'error', [
        'Select it, and copy it from there.',
      ]);
      return false;
    }
  };
}
