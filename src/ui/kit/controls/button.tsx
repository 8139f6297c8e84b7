import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import styles from './button.module.css';
import { classNames } from './layout';
import { ownText } from './own-text';

type Variant = 'primary' | 'secondary' | 'quiet' | 'link';

/** For a link that should look like a button. */
export const buttonClass = (variant: Variant = 'secondary'): string =>
  classNames(styles.button, styles[variant]);

export const Spinner = () => <LoaderCircle className={styles.spinner} />;

interface ButtonProps extends ComponentProps<'button'> {
  variant?: Variant;
  icon?: LucideIcon;
  /** Disables the button and shows a spinner. */
  isBusy?: boolean;
}

export function Button({ variant, icon: Icon, isBusy, className, children, ...rest }: ButtonProps) {
  const Mark = isBusy ? Spinner : Icon;
  return (
    <button
      type="button"
      {...rest}
      disabled={isBusy || rest.disabled}
      className={classNames(buttonClass(variant), className)}
    >
      {Mark ? (
        <>
          <Mark />
          {ownText(children)}
        </>
      ) : (
        children
      )}
    </button>
  );
}

export function IconButton({
  label,
  className,
  ...rest
}: ButtonProps & { icon: LucideIcon; label: string }) {
  return (
    <Button
      variant="quiet"
      aria-label={label}
      title={label}
      {...rest}
      className={classNames(styles.round, className)}
    />
  );
}
