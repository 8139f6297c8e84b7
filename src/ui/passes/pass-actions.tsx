import type { SeenPass } from '../../contract/autopilot/passes';
import { actionText } from '../../domain/passes/pass-wording';
import { ACTION_LOOKS } from './action-looks';
import styles from './passes.module.css';

/** What a pass may do. */
export const PassActions = ({ pass }: { pass: SeenPass }) => (
  <ul aria-label="What it may do" className={styles.may}>
    {pass.may.map((action) => {
      const Icon = ACTION_LOOKS[action].icon;
      return (
        <li key={action}>
          <Icon />
          <span>{actionText(action, pass)}</span>
        </li>
      );
    })}
  </ul>
);
