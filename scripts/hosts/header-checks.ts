import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import type { Trial } from './trial';

export async function checkHeaders({ http, check }: Trial): Promise<void> {
  const indexHtml = readFileSync('dist/index.html', 'utf8');
  const chunk = `/assets/${readdirSync('dist/assets').find((file) => /^core-.*\.js$/.test(file))}`;

  async function answers(path: string, status: number, expected: Record<string, RegExp>) {
    const response = await http.get(path);
    assert.equal(response.status(), status, path);
    const always = {
      'content-security-policy': /^(?!.*unsafe)default-src 'none'.*frame-ancestors 'self'(;|$)/,
      'referrer-policy': /^strict-origin$/,
      'x-content-type-options': /^nosniff$/,
      'strict-transport-security': /^max-age=31536000$/,
    };
    for (const [name, pattern] of Object.entries({ ...always, ...expected })) {
      assert.match(response.headers()[name] ?? '', pattern, `${name} of ${path}`);
    }
    return response;
  }

  await check('A deep link gets the page, uncached', async () => {
    for (const path of ['/', '/locations/301', '/jimmyjohns/jj_signup', '/password/reset/a.b']) {
      const response = await answers(path, 200, { 'cache-control': /^no-cache$/ });
      assert.equal(await response.text(), indexHtml);
    }
  });

  await check('index.html, sw.js, config.json and version.txt are uncached', async () => {
    const uncached = { 'cache-control': /^no-cache$/ };
    await answers('/index.html', 200, uncached);
    await answers('/sw.js', 200, { ...uncached, 'content-type': /javascript/ });
    await answers('/config.json', 200, { ...uncached, 'content-type': /json/ });
    await answers('/version.txt?timestamp=1', 200, { ...uncached, 'content-type': /plain/ });
  });

  await check('A hashed asset is immutable and compressed', () =>
    answers(chunk, 200, { 'cache-control': /immutable/, 'content-encoding': /^(gzip|br)$/ }),
  );

  await check('A missing chunk is a 404 that is not kept', () =>
    answers('/assets/gone-12345678.js', 404, { 'cache-control': /^no-cache$/ }),
  );

  await check("The API's replies keep their own caching", () =>
    answers('/api/generate/csrf', 200, { 'cache-control': /^no-store$/ }),
  );
}
