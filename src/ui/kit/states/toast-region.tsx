import { X } from 'lucide-react';
import { Link } from 'react-router-dom';
import { Toasts } from '../../../services/shared/toasts';
import { IconButton } from '../controls/button';
import { openDialogs$ } from '../dialog/open-dialogs';
import { useService } from '../hooks/services';
import { useStream } from '../hooks/use-stream';
import { useUpdateHold } from '../hooks/use-update-hold';
import { TONE_ICONS } from './notice';
import styles from './toast-region.module.css';

/** Each area and each dialog has one. Toasts show in the topmost, as all below a modal is inert. */
export function ToastRegion({ dialogId }: { dialogId?: string }) {
  const toasts = useService(Toasts);
  const shown = useStream(toasts.shown$);
  const isOnTop = useStream(openDialogs$, (open) => open.at(-1) === dialogId);
  useUpdateHold(shown.some(({ stays }) => stays));
  return (
    <div
      role="status"
      aria-live="polite"
      aria-atomic="false"
      aria-label="Notifications"
      className={styles.region}
    >
      {isOnTop &&
        shown.map(({ id, message, about, tone, details, onChoose, action }) => {
          const Icon = TONE_ICONS[tone];
          return (
            <div key={id} className={styles.toast} data-tone={tone} data-stage>
              <Icon />
              <div>
                <p dir="auto">{message}</p>
                {about && (
                  <p dir="auto" className={styles.detail}>
                    {about}
                  </p>
                )}
                <div className={onChoose && styles.choices}>
                  {details.map((line, index) => (
                    <p key={line} className={styles.detail}>
                      {onChoose ? (
                        <button type="button" onClick={() => onChoose(index)}>
                          {line}
                        </button>
                      ) : (
                        line
                      )}
                    </p>
                  ))}
                </div>
                {action && (
                  <p className={styles.detail}>
                    <Link
                      to={action.to}
                      onClick={() => {
                        toasts.dismiss(id);
                        action.onFollow?.();
                      }}
                    >
                      {action.label}
                    </Link>
                  </p>
                )}
              </div>
              <IconButton icon={X} label="Dismiss" onClick={() => toasts.dismiss(id)} />
            </div>
          );
        })}
    </div>
  );
}
