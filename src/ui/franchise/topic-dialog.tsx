import type { ReactNode } from 'react';
import { ownText } from '../kit/controls/own-text';
import { Dialog } from '../kit/dialog/dialog';
import type { HelpTopic } from './help-topics';
import styles from './splash.module.css';
import { useHelpEmail } from './use-help-email';

const REQUIREMENTS = {
  System: 'Windows 8 or later',
  Memory: '2 GB RAM',
  Processor: '1 GHz CPU',
  'Free disk space': '10-15 GB',
  Sound: 'DirectX sound card',
  Display: '1024x768',
  Internet: 'LAN or wireless',
};

const CONTENTS: Record<HelpTopic['title'], ReactNode> = {
  'PC Requirements': (
    <>
      <p>The player needs a computer with at least:</p>
      <dl className={styles.requirements}>
        {Object.entries(REQUIREMENTS).map(([part, least]) => (
          <div key={part}>
            <dt>{part}</dt>
            <dd>{least}</dd>
          </div>
        ))}
      </dl>
    </>
  ),
  Installation: (
    <ol role="list" className={styles.steps}>
      <li>
        Submit the activation form. Your activation link and license key are sent within 3 business
        days.
      </li>
      <li>Open the link on the store’s computer, install the player and enter the key.</li>
      <li>
        Leave the computer on and online. The player starts once 10% of the music is downloaded.
      </li>
    </ol>
  ),
  Troubleshooting: (
    <ol role="list" className={styles.steps}>
      <li>Check that the computer is awake and the player is open.</li>
      <li>Check the volume on the computer and the amplifier, and the cable between them.</li>
      <li>Open any web page on that computer, to see that it is online.</li>
      <li>Restart the computer. A new player has no music until 10% of it is downloaded.</li>
    </ol>
  ),
};

export default function TopicDialog({ topic, onClose }: { topic: HelpTopic; onClose: () => void }) {
  const helpEmail = useHelpEmail();
  return (
    <Dialog title={topic.title} onClose={onClose}>
      {ownText(CONTENTS[topic.title])}
      {helpEmail && (
        <p>
          Need a hand? Write to <a href={`mailto:${helpEmail}`}>{helpEmail}</a> with your store
          number.
        </p>
      )}
    </Dialog>
  );
}
