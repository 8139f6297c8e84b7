import type { ComponentProps } from 'react';
import styles from './layout.module.css';

/** A white sheet on the page's canvas, with its children stacked. */
export const Card = ({ className, ...rest }: ComponentProps<'section'>) => (
  <section {...rest} className={classNames(styles.card, styles.stack, className)} />
);

export const Stack = ({ className, ...rest }: ComponentProps<'div'>) => (
  <div {...rest} className={classNames(styles.stack, className)} />
);

/** Buttons and the like, side by side until they must wrap. */
export const Row = ({ className, ...rest }: ComponentProps<'div'>) => (
  <div {...rest} className={classNames(styles.row, className)} />
);

export const Muted = ({ className, ...rest }: ComponentProps<'p'>) => (
  <p {...rest} className={classNames(styles.muted, className)} />
);

/** A stacked form that the browser never submits itself, so no value can reach an address. */
export const Form = ({ className, onSubmit, ...rest }: ComponentProps<'form'>) => (
  <form
    method="post"
    {...rest}
    className={classNames(styles.stack, className)}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit?.(event);
    }}
  />
);

export const classNames = (...names: (string | false | null | undefined)[]): string =>
  names.filter(Boolean).join(' ');
