import { Config, DEFAULT_LOGO } from '../../../domain/shared/config';
import { useService } from '../hooks/services';
import styles from './brand.module.css';

export function Logo() {
  const { name, logoUrl = DEFAULT_LOGO } = useService(Config).brand;
  return (
    <span className={styles.logo}>
      <img src={logoUrl} alt="" width="32" height="32" />
      <span>{name}</span>
    </span>
  );
}

export function FooterLinks() {
  const { footerLinks } = useService(Config).brand;
  if (!footerLinks.length) return null;
  return (
    <ul className={styles.links}>
      {footerLinks.map(({ label, url }) => (
        <li key={label}>
          <a href={url} target="_blank" rel="noreferrer">
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
