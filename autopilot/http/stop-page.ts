import type { RequestHandler } from 'express';
import { saveSettings } from '../app/save-alert-settings';
import type { Context } from '../context';
import { asHtml } from '../delivery/render-message';
import { stopIn } from '../delivery/stop-link';
import { TOPICS, withoutMailOf } from '../rules/recipients';

const page = (brand: string, title: string, rest: string) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>${asHtml(`${title} · ${brand}`)}</title>
<main><p>${asHtml(brand)}</p><h1>${asHtml(title)}</h1>${rest}</main></html>`;

/** Where a mail's stop link leads. Only a POST stops anything, since mail scanners open every link. */
export const stopPage =
  (context: Context): RequestHandler =>
  ({ method, query, hostname }, response, next) => {
    const stop = stopIn(context, query);
    const name = `${context.brandAt(hostname).name}${context.madeUpUntilMs ? ' demo' : ''}`;
    response.set({ 'Referrer-Policy': 'no-referrer' }).type('html');
    if (!stop)
      return response
        .status(404)
        .send(
          page(
            name,
            'This link does not work',
            '<p>Part of it may be missing. You can stop any e-mail on the portal’s Alerts page.</p>',
          ),
        );
    const { userId, topic } = stop;
    if (method !== 'POST')
      return response.send(
        page(
          name,
          `Stop ${TOPICS[topic]} by e-mail?`,
          '<form method="post"><button>Stop these e-mails</button></form>',
        ),
      );
    context.storage
      .edit(async (edited) => {
        const stored = await edited.alerts.of(userId);
        await saveSettings(edited, userId, stored, withoutMailOf(topic, stored.settings));
      })
      .then(
        () =>
          response.send(
            page(
              name,
              'These e-mails have been stopped',
              `<p>You can turn ${TOPICS[topic]} on again on the portal’s Alerts page.</p>`,
            ),
          ),
        next,
      );
  };
