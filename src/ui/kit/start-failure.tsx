import { PageBanner } from './page-banner';

export function StartFailure({ cause }: { cause: string }) {
  return (
    <main>
      <h1 className="visually-hidden">The portal could not start</h1>
      <PageBanner cause={cause} />
    </main>
  );
}
