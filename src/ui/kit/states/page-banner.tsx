import { Notice } from './notice';
import styles from './states.module.css';

/** For a page that cannot be shown at all. The link reloads it. */
export function PageBanner({ cause }: { cause: string }) {
  return (
    <div className={styles.banner} data-failed>
      <Notice tone="error" title="There was a problem loading your information">
        <p>{cause}</p>
        <a
          href={location.pathname + location.search}
          onClick={(event) => {
            event.preventDefault();
            location.reload();
          }}
        >
          Click here to try again
        </a>
      </Notice>
    </div>
  );
}

export function StartFailure({ cause }: { cause: string }) {
  return (
    <main>
      <h1 className="visually-hidden">The portal could not start</h1>
      <PageBanner cause={cause} />
    </main>
  );
}
