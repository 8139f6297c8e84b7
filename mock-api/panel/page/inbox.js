import { byId, element, showRows } from './dom.js';

const METHODS = { card: 'Card', ach: 'Bank account' };

const stores = ({ length }) => `${length} ${length === 1 ? 'store' : 'stores'}`;

function messagesIn({ emails, letters, payments, activations, supportRequests }) {
  const received = (kind, rows, describe) =>
    rows.map(({ id, receivedAt, from, fields }) => ({
      key: `${kind} ${id} ${receivedAt}`,
      kind,
      at: receivedAt,
      fields,
      ...describe(fields, from),
    }));

  return [
    ...emails.map(({ token, sentAt, subject, to, link, used }) => ({
      key: token,
      kind: 'E-mail',
      at: sentAt,
      title: subject,
      summary: `To ${to}${used ? ' · link used' : ''}`,
      // The link names the host that asked for it, which a phone may not be able to reach.
      link: used ? null : new URL(link).pathname,
      action: 'Open the reset link',
    })),
    ...letters.map(({ id, sentAt, subject, to }) => ({
      key: id,
      kind: 'E-mail',
      at: sentAt,
      title: subject,
      summary: `To ${to}`,
      link: `/__mock/inbox/${id}`,
      action: 'Read it',
    })),
    ...received('Payment', payments, ({ type, name, locationIds }, from) => ({
      title: `${METHODS[type]} for ${stores(locationIds)}`,
      summary: `${name} · ${from}`,
    })),
    ...received('Activation', activations, (fields) => ({
      title: fields.store_number
        ? fields.store_number.replace(/^(?!store)/i, 'Store ')
        : `Transfer of ${fields.preowned_store_numbers}`,
      summary: `Signed by ${fields.signature} · starts ${fields.service_start_date}`,
    })),
    ...received('Support', supportRequests, ({ subject, message }) => ({
      title: subject,
      summary: message,
    })),
  ].sort((a, b) => b.at.localeCompare(a.at));
}

function fillMessage(row, { kind, at, title, summary, link, action, fields }, isNew) {
  const part = (selector) => row.querySelector(selector);
  if (part('.summary').textContent !== summary) part('.summary').textContent = summary;
  Object.assign(part('a'), { hidden: !link, href: link ?? '' });
  if (!isNew) return;

  part('.tag').textContent = kind;
  part('a').textContent = action ?? '';
  part('time').textContent = new Date(at).toLocaleTimeString([], { timeStyle: 'short' });
  part('h3').textContent = title;
  part('details').hidden = !fields;
  for (const [name, value] of Object.entries(fields ?? {})) {
    part('dl').append(element('dt', name), element('dd', [value].flat().join(', ')));
  }
}

export function showInbox(inbox) {
  const messages = messagesIn(inbox);
  byId('inbox-empty').hidden = messages.length > 0;
  showRows(byId('inbox'), 'message', messages, ({ key }) => key, fillMessage);
}
