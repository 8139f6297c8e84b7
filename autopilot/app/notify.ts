import { BY_MAIL, type AlertSettings } from '../../src/domain/history/alerts';
import type { Context } from '../context';
import { outboxMessageOf } from '../delivery/deliver';
import type { Message } from '../rules/messages';
import { recipientsFor } from '../rules/recipients';
import type { Link } from '../storage/links';

/** Each channel that a user has for notices about their link. */
export const noticeRecipients = ({ mailer }: Context, settings: AlertSettings): string[] =>
  recipientsFor('link', settings).filter((recipient) => mailer || recipient !== BY_MAIL);

export async function notify(context: Context, link: Link, message: Message): Promise<void> {
  const { storage, clock } = context;
  for (const recipient of noticeRecipients(
    context,
    (await storage.alerts.of(link.userId)).settings,
  ))
    await storage.outbox.add(outboxMessageOf(link, recipient, message, clock.now()), clock.now());
}
