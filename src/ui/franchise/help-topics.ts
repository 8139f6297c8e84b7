import { Download, LifeBuoy, Monitor } from 'lucide-react';

export const HELP_TOPICS = [
  {
    title: 'PC Requirements',
    summary: 'What the store’s computer needs.',
    Icon: Monitor,
  },
  {
    title: 'Installation',
    summary: 'From the form to the first song.',
    Icon: Download,
  },
  {
    title: 'Troubleshooting',
    summary: 'What to try when the music stops.',
    Icon: LifeBuoy,
  },
] as const;

export type HelpTopic = (typeof HELP_TOPICS)[number];
