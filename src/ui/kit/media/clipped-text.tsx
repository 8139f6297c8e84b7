import { lengthOf } from '../../../domain/shared/text';
import { classNames } from '../controls/layout';
import styles from './clipped-text.module.css';

const TOOLTIP_PAST = 30;

/** One line of somebody else's text, in its own direction, with a tooltip when it is long. */
export const ClippedText = ({ text, className }: { text: string; className?: string }) => (
  <span
    dir="auto"
    title={lengthOf(text) > TOOLTIP_PAST ? text : undefined}
    className={classNames(styles.clipped, className)}
  >
    {text}
  </span>
);
