import { asHtml } from '../../autopilot/delivery/render-message';
import { KIND_CHOICES } from '../../mock-api/panel/routes';
import { DEMO_PASSWORD } from '../../mock-api/personas';
import { FOLLOW_SCRIPT } from '../laptop-server';

export const NO_SUCH_ADDRESS = 'The demo has no such address.';

const page = (title: string, script: string, main: string) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${asHtml(title)}</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/__mock/panel/panel.css">
${script && `<script type="module" src="/__mock/panel/${script}"></script>`}
<body class="narrow">
<header class="top"><img src="/icon.svg" alt="" width="40" height="40"><h1 class="grow" dir="auto">${asHtml(title)}</h1></header>
<main>${main}${script && '<noscript>This demo needs JavaScript.</noscript>'}</main>
</body>
</html>`;

const PROBLEM = '<p class="alert" id="problem" role="alert" hidden></p>';

export const FRONT_PAGE = page(
  'Make a demo link',
  'front.js',
  `<form class="card" id="dress" method="post" data-kinds="${asHtml(JSON.stringify(KIND_CHOICES))}">
<p class="hint">This page is for the sales team. If you were sent a demo, open the link in that message.</p>
<label class="field">Team key<input name="key" type="password" autocomplete="current-password" required></label>
<button class="button primary" id="make">Make the link</button>${PROBLEM}
</form>
<section class="card" id="made" aria-label="Your link" hidden>
<label class="field">Link<input id="link" readonly></label>
<div class="actions"><button class="button primary" id="copy">Copy link</button><a class="button" id="open" target="_blank">Open it</a><a class="button" id="save" download="demo-link.svg">Save the code</a></div>
<p class="hint" id="copied" role="status"></p>
<img class="code" id="code" alt="QR code of the link">
<p class="hint">Each person who opens it gets a private copy of the demo.</p>
</section>`,
);

export const entryPage = (company: string): string =>
  page(
    `A demo for ${company}`,
    'enter.js',
    `<section class="card"><p id="waiting" role="status">Setting up your own copy…</p>${PROBLEM}<button class="button primary" id="again" hidden>Try again</button></section>`,
  );

export const BROKEN_LINK_PAGE = page(
  'This demo link does not work',
  '',
  '<p class="card">Part of it may be missing. Copy the whole of it from your message, or ask its sender for a new one.</p>',
);

export const ENDED_PASS_PAGE = page(
  'This demo has ended',
  '',
  '<p class="card">This pass was part of a demo, which is forgotten after a while. Ask whoever showed you its code for a new one.</p>',
);

const barHead = (script: string) =>
  `<link rel="stylesheet" href="/__mock/panel/tour.css"><script type="module" src="/__mock/panel/${script}"></script>`;

/** The portal's page for a phone that has only a pass, and so has a configuration of its own. */
export const asPassPage = (portal: string, configPath: string): string =>
  portal
    .replace('href="/config.json"', `href="${configPath}"`)
    .replace('</head>', `${barHead('phone.js')}</head>`)
    .replace(
      '</body>',
      '<aside class="demo phone" aria-label="Demo"><div><p><strong>This is a demo.</strong> Nothing in it is real.</p></div></aside></body>',
    );

/** The portal's page, under the bar that says what it is and holds the tour. */
export const withDemoBar = (portal: string, linkPath: string): string =>
  portal.replace('</head>', `${barHead('tour.js')}${FOLLOW_SCRIPT}</head>`).replace(
    '</body>',
    () => `<aside class="demo" aria-label="Demo">
<div><p><strong>This is a demo.</strong> Nothing in it is real. Its password is ${DEMO_PASSWORD}</p><button id="demo-start" hidden>Take the tour</button><a href="/__mock/" target="panel">Controls</a></div>
<div id="demo-tour" role="group" aria-label="Tour" hidden><img id="demo-code" alt="QR code of a pass" hidden><p aria-live="polite"><strong id="demo-title"></strong> <span id="demo-text"></span></p><a id="demo-pass" target="_blank" hidden>Open it here</a><button id="demo-close">Close the tour</button><button id="demo-back">Back</button><button id="demo-next"></button></div>
<dialog id="demo-ended" aria-label="This demo has ended"><p>This demo has ended, and what you did in it has been forgotten.</p><a id="demo-again" href="${asHtml(linkPath)}">Start it again</a></dialog>
</aside></body>`,
  );
