import { Copy, Mail } from 'lucide-react';
import { useRef, useState } from 'react';
import { Config } from '../../domain/shared/config';
import { mailLink } from '../../domain/support/email';
import { Account } from '../../services/account/account';
import { Button, buttonClass } from '../kit/controls/button';
import { TextArea } from '../kit/controls/field';
import { Row, Stack } from '../kit/controls/layout';
import { useService } from '../kit/hooks/services';
import { Notice } from '../kit/states/notice';

/** A form's content for the user to send by hand, where the portal cannot. */
export function EmailOffer({ subject, lines }: { subject: string; lines: string[] }) {
  const { supportEmail } = useService(Config).brand;
  const user = useService(Account).current();
  const body = [...lines, `Account: ${user?.email}`].join('\n').trim();
  const link = supportEmail ? mailLink(supportEmail, subject, body) : null;
  const text = useRef<HTMLTextAreaElement>(null);
  const [copy, setCopy] = useState<{ body: string; result: string } | null>(null);

  async function copyText() {
    try {
      await navigator.clipboard.writeText(body);
      setCopy({ body, result: 'Copied' });
    } catch {
      text.current?.select();
      setCopy({ body, result: 'The browser would not copy it. It is selected for you to copy.' });
    }
  }

  return (
    <Stack>
      <Notice tone="warning" title="Nothing has been sent or saved">
        <p>
          This is not available from the portal on your service.{' '}
          <span>
            {supportEmail
              ? `Please e-mail the text below to ${supportEmail}.`
              : 'Please copy the text below, and send it to your usual contact.'}
          </span>
        </p>
        {link && !link.holdsBody && (
          <p>It is too long to be filled in for you: copy it, then paste it into the e-mail.</p>
        )}
      </Notice>
      <TextArea ref={text} label="Text to send" readOnly rows={7} value={body} />
      <Row>
        {link && (
          <a href={link.href} target="_blank" rel="noreferrer" className={buttonClass('primary')}>
            <Mail />
            Open in e-mail
          </a>
        )}
        <Button icon={Copy} onClick={() => void copyText()}>
          Copy text
        </Button>
        <span role="status">{copy?.body === body && copy.result}</span>
      </Row>
    </Stack>
  );
}
