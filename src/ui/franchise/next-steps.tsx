import { Milestones } from '../kit/list/milestones';

const MILESTONES = [
  ['Wait for your license key', 'It is sent with your activation link, within 3 business days.'],
  ['Install the player', 'Open the link on the store’s computer, and enter the key.'],
  ['Leave it on and online', 'The player starts once 10% of the music is downloaded.'],
] as const;

export default function NextSteps() {
  return <Milestones items={MILESTONES} />;
}
