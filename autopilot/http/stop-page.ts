import { stopMail } from '../app/alert-settings';
import type { Context } from '../context';
import { asHtml } from '../delivery/render-message';
import { stopIn } from '../delivery/stop-link';
import { TOPICS } from '../rules/recipients';

export interface Page {
  status: number;
  html: string;
}

interface Input {
  query: Record<string, unknown>;
  hostname: string;
}

function page(
  context: Context,
  { hostname }: Input,
  title: string,
  rest: string,
  status = 200,
): Page {
  const brand = `${context.brandAt(hostname).name}${context.madeUpUntilMs ? ' demo' : ''}`;
  return {
    status,
    html: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><title>${asHtml(`${title} · ${brand}`)}</title>
<main><p>${asHtml(brand)}</p><h1>${asHtml(title)}</h1>${rest}</main></html>`,
  };
}

const brokenLink = (context: Context, input: Input) =>
  page(
    context,
    input,
    'This link does not work',
    '<p>It may be too old, or part of it may be missing. You can stop any e-mail in the portal’s Settings.</p>',
    404,
  );

export async function askToStopPage(context: Context, input: Input): Promise<Page> {
  const stop = stopIn(context, input.query);
  if (!stop) return brokenLink(context, input);
  const form = '<form method="post"><button>Stop these e-mails</button></form>';
  return page(context, input, `Stop ${TOPICS[stop.topic]} by e-mail?`, form);
}

export async function stopPage(context: Context, input: Input): Promise<Page> {
  const stop = stopIn(context, input.query);
  if (!stop) return brokenLink(context, input);
  await stopMail(context, stop.userId, stop.topic);
  const hint = `<p>You can turn ${TOPICS[stop.topic]} on again in the portal’s Settings.</p>`;
  return page(context, input, 'These e-mails have been stopped', hint);
}
