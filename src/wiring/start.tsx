import 'reflect-metadata/lite';
import '../ui/kit/tokens.css';
import '../ui/kit/base.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { applyBrand } from '../adapters/browser/apply-brand';
import { linkManifest } from '../adapters/browser/link-manifest';
import { parseConfig } from '../adapters/config-file';
import type { Config } from '../domain/config';
import { Releases } from '../services/releases';
import { Session } from '../services/session';
import { ServicesContext } from '../ui/kit/services';
import { StartFailure } from '../ui/kit/start-failure';
import { App, preloadArea } from './app';
import { areaAt } from './areas';
import { createRootContainer } from './root-container';

async function readConfig(file: Promise<Response>): Promise<Config> {
  const response = await file.catch(() => null);
  if (!response?.ok) throw new Error('config.json could not be loaded.');
  const json: unknown = await response.json().catch(() => {
    throw new Error('config.json is not valid JSON.');
  });
  return parseConfig(json, location.hostname);
}

export async function start(configFile: Promise<Response>): Promise<void> {
  const root = createRoot(document.getElementById('root') ?? document.body);
  const config = await readConfig(configFile).catch((error: Error) => error);
  if (config instanceof Error) return root.render(<StartFailure cause={config.message} />);

  applyBrand(config.brand);
  linkManifest(config.brand);
  const container = createRootContainer(config);
  const isSignedIn = container.get(Session).state$.value.status === 'signed-in';
  await preloadArea(areaAt(location.pathname, isSignedIn), container);
  root.render(
    <ServicesContext value={container}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </ServicesContext>,
  );
  container.get(Releases).watch();
}
