import { TriangleAlert } from 'lucide-react';
import { useState, type ComponentProps } from 'react';
import { emailHint, type Hint } from '../../domain/payment/hints';
import { TextField } from '../kit/controls/field';
import { classNames } from '../kit/controls/layout';
import styles from './form.module.css';

type TextProps = ComponentProps<typeof TextField> & { value: string };

export const Advice = ({ text }: { text: string }) => (
  <span className={styles.advice}>
    <TriangleAlert />
    <span>{text}</span>
  </span>
);

/** A field that points out a likely slip, and lets it pass all the same. */
export function HintedField({ advise, hint, ...rest }: TextProps & { advise: Hint }) {
  const [isTyping, setIsTyping] = useState(false);
  const advice = advise(rest.value, isTyping);
  return (
    <TextField
      spellCheck={false}
      {...rest}
      hint={advice ? <Advice text={advice} /> : hint}
      onFocus={() => setIsTyping(true)}
      onBlur={() => setIsTyping(false)}
    />
  );
}

/** Its hint's line is always there: appearing on blur, it would move Submit from under the finger. */
export const EmailField = ({ className, ...rest }: TextProps) => (
  <HintedField
    type="email"
    advise={emailHint}
    hint={rest.error ? null : '\u00a0'}
    {...rest}
    className={classNames(styles.reservesHint, className)}
  />
);
