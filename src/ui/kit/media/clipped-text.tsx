import { lengthOf } from '../../../domain/shared/text';
import { classNames } from '../controls/layout';
import styles from './clipped-text.module.css';

const TOOLTIP_PAST = 30;

interface Props {
  text: string;
  /** It takes a second line before it is cut. */
  wraps?: boolean;
  className?: string;
}

/** One line of somebody else's text, in its own direction, with a tooltip when it is long. */
export const ClippedText = ({ text, wraps, className }: Props) => (
  <span
    dir="auto"
    title={lengthOf(text) > TOOLTIP_PAST ? text : undefined}
    className={classNames(styles.clipped, wraps && styles.wraps, className)}
  >
    {text}
  </span>
);
