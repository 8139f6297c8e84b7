import express from 'express';
import type { Server } from 'node:http';
import { createServer as createVite } from 'vite';
import { serverFor } from '../autopilot/http/server';
import { mockWithAutopilot } from '../demo/mock-with-autopilot';
import type { PassPageUrl } from '../demo/phone-address';
import type { MockOptions } from '../mock-api/options';

export type Backend =
  { dressing: MockOptions; passPageUrl?: PassPageUrl } | { api: URL; config: object };

const proxyTo = (api: URL) => ({
  '^/api/': {
    target: api.href,
    changeOrigin: true,
    cookieDomainRewrite: '',
    rewrite: (path: string) => path.slice('/api'.length),
  },
});

/** The sources through Vite, in front of the mock or of a proxy to a real API. */
export async function devServer(backend: Backend): Promise<Server> {
  const app = express();
  const server = serverFor(app);
  const vite = await createVite({
    clearScreen: false,
    server: {
      middlewareMode: true,
      hmr: { server },
      proxy: 'api' in backend ? proxyTo(backend.api) : undefined,
    },
    // A dependency that Vite meets only when a page is opened would make it reload that page.
    optimizeDeps: { entries: ['src/**/*.{ts,tsx}', '!**/*.test.*', '!src/testing/**'] },
  });

  if ('api' in backend) {
    app.get('/config.json', (_, reply) => reply.json(backend.config));
  } else {
    app.use(mockWithAutopilot({ ...backend.dressing, autopilot: 'demo' }, backend).app);
  }
  // The app has to have seen one version before it can notice another.
  app.get('/version.txt', (_, reply) => reply.type('text').send('development'));
  app.use(vite.middlewares);
  return server.on('close', () => void vite.close());
}
