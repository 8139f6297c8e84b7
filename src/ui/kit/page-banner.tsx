import { Notice } from './notice';
import styles from './states.module.css';

/** For a page that cannot be shown at all. The link reloads it. */
export function PageBanner({ cause }: { cause: string }) {
  return (
    <div className={styles.banner}>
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
