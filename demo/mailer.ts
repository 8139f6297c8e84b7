import type { Mailer } from '../autopilot/delivery/mailer';
import type { World } from '../mock-api/world';

const MOST_KEPT = 100;
const DEMO_NOTE = 'This is a demo. This mail was sent to nobody.';

/** Stands for the demo's address, which depends on who opens its inbox. */
export const DEMO_PORTAL = 'http://demo.invalid';

/** Mail goes to the presenter's inbox, and never off the machine. */
export const demoMailer =
  (world: World): Mailer =>
  async ({ id, to, subject, text, html }) => {
    const local = (part: string) => part.replaceAll(DEMO_PORTAL, '');
    const message = {
      id,
      to,
      subject,
      text: local(text),
      html: local(html).replace('</div></body>', `<p>${DEMO_NOTE}</p>$&`),
      sentAt: world.clock.date().toISOString(),
    };
    world.letters = [...world.letters, message].slice(-MOST_KEPT);
    return 'It is in the presenter’s inbox. A demo sends no real mail.';
  };
