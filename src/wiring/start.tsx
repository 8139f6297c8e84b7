import 'reflect-metadata/lite';
import '../ui/kit/tokens.css';
import '../ui/kit/base.css';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { applyBrand } from '../adapters/browser/apply-brand';
import { linkManifest } from '../adapters/browser/link-manifest';
import { parseConfig } from '../adapters/config-file';
import type { Transport } from '../adapters/http/exchange';
import type { Config } from '../domain/config';
import { Releases } from '../services/releases';
import { Session } from '../services/session';
import { ServicesContext } from '../ui/kit/services';
import { StartFailure } from '../ui/kit/start-failure';
import { App, preloadArea } from './app';
import { areaAt } from './areas';
import { createRootContainer } from './root-container';

function configFrom(json: unknown): Config | Error {
  try {
    return json instanceof Error ? json : parseConfig(json, location.hostname);
  } catch (error) {
    return error as Error;
  }
}

/** `configJson` is the decoded file, or the error that kept it from being read. */
export async function start(configJson: unknown, transport: Transport): Promise<void> {
  const root = createRoot(document.getElementById('root') ?? document.body);
  const config = configFrom(configJson);
  if (config instanceof Error) return root.render(<StartFailure cause={config.message} />);

  applyBrand(config.brand);
  linkManifest(config.brand);
  const container = createRootContainer(config, transport);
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
