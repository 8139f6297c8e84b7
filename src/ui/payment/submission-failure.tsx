import type { ReactNode } from 'react';
import type { Explanation } from '../../domain/payment/payment-failure';
import { Notice } from '../kit/notice';
import { drawAttention } from './draw-attention';

interface Props {
  explanation: Explanation | null;
  supportEmail: string | undefined;
  children?: ReactNode;
}

/** Takes the focus, which Submit lost when it was disabled. */
export function SubmissionFailure({ explanation, supportEmail, children }: Props) {
  if (!explanation) return null;
  const { lines, isUnknown } = explanation;
  // A list of field errors has no headline.
  const title = lines[0]?.startsWith('- ') ? undefined : lines[0];
  return (
    <Notice
      ref={drawAttention}
      tabIndex={-1}
      role="alert"
      tone={isUnknown ? 'warning' : 'error'}
      title={title}
    >
      {lines.slice(title ? 1 : 0).map((line) => (
        <p key={line}>{line}</p>
      ))}
      {isUnknown && supportEmail && <a href={`mailto:${supportEmail}`}>{supportEmail}</a>}
      {children}
    </Notice>
  );
}
