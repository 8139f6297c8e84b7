import { ONLINE_WITHIN_S } from '../players/player';
import { pathTo } from '../shared/paths';
import type { SectionId } from '../shared/sections';

/** A part of the portal, or the right to change the music. */
export type Need = SectionId | 'steering';

export interface Entry {
  question: string;
  /** Other words that people use for the same thing. Only the search reads them. */
  alsoAsked?: string[];
  answer: string | (string | { with: Need; say: string; otherwise?: string })[];
  /** Users who lack this do not see the entry. */
  about?: Need;
  /** Where it leads those who may go there, if not to what it is about. */
  leadsTo?: SectionId;
  link?: { label: string; to: string };
  /** Shown on Support itself. */
  isCommon?: boolean;
}

const CONTACT = { label: 'Write to support', to: pathTo('contact') };

const FIXING: Entry[] = [
  {
    question: 'Why is there no music?',
    alsoAsked: [
      'music stopped',
      'stopped playing',
      'no sound',
      'no audio',
      'silent',
      'silence',
      'music not playing',
      'music not working',
      'nothing is playing',
      'cannot hear',
      'music cut out',
      'music is off',
    ],
    answer: [
      'Find the room on Connectivity. If its player is offline, check the player’s power and network, and restart it.',
      {
        with: 'steering',
        say: 'If the room is muted or its volume is 0, open it and unmute it or turn it up.',
        otherwise: 'If the room is muted or its volume is 0, ask a manager to turn it up.',
      },
      {
        with: 'schedules',
        say: 'A schedule may have muted it, for example while the store is closed.',
      },
      'If a track is playing and you hear nothing, check the amplifier, its input and its cables. If the room has no playlist, or none of this helps, contact support.',
    ],
    about: 'players',
    isCommon: true,
  },
  {
    question: 'What if the music is too loud or too quiet?',
    alsoAsked: [
      'louder',
      'quieter',
      'softer',
      'too soft',
      'noise',
      'turn it down',
      'turn it up',
      'lower the volume',
      'raise the volume',
      'volume',
    ],
    answer: [
      {
        with: 'steering',
        say: 'On Now playing, choose the room and move its Volume slider. The player takes a moment to follow. If there is no slider, use the amplifier or the device that plays.',
        otherwise:
          'Your account can see each room’s volume on Connectivity, but cannot change it. Ask a manager, or use the amplifier.',
      },
      {
        with: 'schedules',
        say: 'To keep it from happening again, give the room’s schedule a volume range.',
      },
    ],
    isCommon: true,
  },
  {
    question: 'Why is a player offline?',
    alsoAsked: ['offline', 'disconnected', 'internet', 'wifi', 'restart', 'reboot'],
    answer: `A player counts as offline when it has not checked in for more than ${ONLINE_WITHIN_S / 60} minutes. Check its power, its network cable and the store’s internet connection. It shows as online again after its next check-in.`,
    about: 'players',
    isCommon: true,
  },
  {
    question: 'Why can’t I change the volume?',
    answer:
      'Your account needs the volume option, and the player must be a music box or a computer. The volume of mobile and web players cannot be changed from here. A muted room must be unmuted first.',
    about: 'steering',
  },
  {
    question: 'Why does the volume take a while to change?',
    alsoAsked: ['slow', 'delay'],
    answer:
      'The change travels to the player, and the slider waits until the player reports it. If the player has not done so after 10 minutes, the old volume comes back and you are told.',
    about: 'steering',
  },
  {
    question: 'Why is a room missing from Now playing?',
    answer:
      'You can choose only a room whose player is online. Connectivity shows every player, including those that are offline or shut down.',
    about: 'steering',
  },
];

const STEERING: Entry[] = [
  {
    question: 'How do I play a Custom Mix, or go back to the daily one?',
    alsoAsked: ['change the music', 'playlist', 'station'],
    answer:
      'On Now playing, choose Change mix, pick a mix and say how long it should play. To end it early, choose Change mix again, then “Return to your daily mix”.',
    about: 'steering',
  },
  {
    question: 'How do I skip a track, or say that I love or dislike it?',
    alsoAsked: ['next song', 'block a song', 'vote'],
    answer:
      'Skip moves on to the next track. Love asks for more like it, and Leave for less of it: a request, not a ban, so you may still hear it. Pressing the same one again takes it back. “Not this song” is Leave and Skip in one tap. Comment adds a reason or a few words. Some players do not allow skipping or voting.',
    about: 'steering',
  },
  {
    question: 'Can I change many rooms at once?',
    alsoAsked: ['bulk change', 'undo'],
    answer:
      'Yes. On Connectivity, select their players, then set the volume, mute or unmute them, or switch their mix. You first see which will change and which are left out. Afterwards you see what happened in each room, and can undo it.',
    about: 'steering',
    leadsTo: 'players',
  },
  {
    question: 'Can I control all the rooms of my store from my phone?',
    alsoAsked: ['scene'],
    answer:
      'Yes. Rooms shows each with its own controls. “Save scene” keeps their mixes and volumes under a name, to bring back in one tap, and “QR cards” prints a code that opens each room.',
    about: 'rooms',
  },
  {
    question: 'How do I let staff control the music without my password?',
    alsoAsked: ['staff pass', 'pass', 'employees', 'QR code'],
    answer: [
      'Give them a pass: a card that they scan with their own phone, with no account.',
      {
        with: 'steering',
        say: 'Under Passes, choose New pass, tick its rooms and what it may do, and print its card.',
        otherwise: 'Ask a manager to make it, since a pass can do no more than its maker.',
      },
    ],
    about: 'passes',
    isCommon: true,
  },
  {
    question: 'What if a pass is lost, or somebody leaves?',
    alsoAsked: ['lost pass', 'revoke', 'stolen'],
    answer:
      'Under Passes, Replace gives you a new card and stops the old one, and Revoke stops a pass for good. Both work at once, even on phones that have it open. You can also see what each pass did.',
    about: 'passes',
  },
  {
    question: 'Can I show what is playing on a screen in my store?',
    alsoAsked: ['TV', 'wall display'],
    answer:
      'Yes. On Now playing, choose Wall display. It fills the screen with the room’s cover and title, has no controls, and keeps the screen awake where the browser allows.',
    about: 'steering',
  },
  {
    question: 'How do I tell you what music suits a room?',
    alsoAsked: ['explicit lyrics'],
    answer:
      'Open Creative and choose the room. Its brief holds the atmosphere, the genres, the energy through the day and anything to avoid.',
    about: 'creative',
  },
];

const SCHEDULES: Entry[] = [
  {
    question: 'Can the music change by itself at set times?',
    alsoAsked: ['schedule', 'event', 'timer', 'automatic'],
    answer:
      'Yes. Under Schedules, choose New schedule to plan a week of mixes, volumes and mutes, or New event for one occasion. Autopilot must be on. A change by hand lasts until the next block starts or ends.',
    about: 'schedules',
    isCommon: true,
  },
  {
    question: 'How do I set a default schedule for every store?',
    alsoAsked: ['default', 'all stores', 'chain'],
    answer:
      'Under Schedules, choose “Set a default schedule”, or make any schedule the “Default for every store”. Stores that you add get it too. A group’s schedule takes its place in that group’s stores, and a room’s own schedule takes the place of both.',
    about: 'schedules',
  },
  {
    question: 'How do I set store hours, holidays and time zones?',
    alsoAsked: ['opening hours', 'closing time', 'closed', 'special day'],
    answer:
      'Open Schedules, then Store hours. Set the hours for every store first, then for the groups and stores that differ, and add holidays as special days. A schedule can then start at opening, and mute a store while it is closed.',
    about: 'schedules',
  },
  {
    question: 'How do I keep rooms within a volume range?',
    alsoAsked: ['maximum volume', 'max volume', 'minimum volume', 'volume limit', 'cap'],
    answer:
      'In a schedule, enter a lowest volume, a highest or both under “At all hours”. The portal’s sliders and staff passes stop there, and Autopilot brings back a room that strays from it. The default volume range in Settings only marks rooms on Overview, and changes nothing by itself.',
    about: 'schedules',
  },
  {
    question: 'Why does Autopilot ask for my password?',
    answer:
      'It signs in as you to work while you are away. It keeps the password encrypted, and deletes it when you turn Autopilot off. After you change your password, give it the new one.',
    about: 'history',
    leadsTo: 'settings',
  },
];

const HISTORY: Entry[] = [
  {
    question: 'Why was a store quiet yesterday?',
    alsoAsked: ['timeline', 'history', 'log', 'what happened', 'last night', 'who changed it'],
    answer:
      'Open History, then Changes, and choose the store and the day. The timeline shows when a player was offline, and each change of mix, volume or mute, with the person, plan or pass that made it. “Changed elsewhere” means that it did not come through this portal. Autopilot must have been on at the time.',
    about: 'history',
    link: { label: 'Open Changes', to: `${pathTo('history')}?tab=changes` },
    isCommon: true,
  },
  {
    question: 'What was that song at lunch?',
    answer:
      'Open History, then Plays. Choose the room and the day, and tap the hour and its minutes. This needs the “Last 5 Tracks” option, and Autopilot must have been on at the time.',
    about: 'history',
  },
  {
    question: 'How reliable has a store been?',
    alsoAsked: ['uptime', 'outages'],
    answer:
      'History shows each room’s uptime over 30 days, from when Autopilot was turned on. A gray mark is a day that it could not see, which counts neither up nor down.',
    about: 'history',
  },
  {
    question: 'Can I get an alert when a player goes offline?',
    alsoAsked: ['notification', 'notify me', 'Slack', 'Teams'],
    answer:
      'Yes. In Settings, choose New alert, then its rooms and how long to wait. It can also tell you of a room that stays muted. You hear by e-mail or in a chat tool, where your service has these set up. Autopilot must be on.',
    about: 'alerts',
  },
  {
    question: 'How do I get the weekly report?',
    answer: [
      'Turn it on in Settings, and it comes by e-mail on Monday morning, where your service can send e-mail. It has the week’s uptime, the rooms that did worst, and how many planned changes were confirmed.',
      { with: 'history', say: 'You can also read and print it under History, in Report.' },
    ],
    about: 'alerts',
  },
];

const STORES: Entry[] = [
  {
    question: 'Where do I see everything about one store?',
    alsoAsked: ['store page'],
    answer: [
      'Choose the store’s name, on Locations or wherever else you see it. Its page has its rooms and what they are playing.',
      {
        with: 'history',
        say: 'With Autopilot on, it also has its hours, the plan that runs, its uptime, changes and passes, and the tracks that were loved or left there.',
      },
    ],
    about: 'locations',
  },
  {
    question: 'What needs my attention today?',
    answer:
      'Overview counts the players that are offline or on an old version, and the rooms that are muted, have no music or are outside their volume range. Each figure leads to its rooms.',
    about: 'overview',
  },
  {
    question: 'How do I make a group?',
    alsoAsked: ['region', 'district'],
    answer: [
      'On Connectivity, select the players, choose Groups and save the selection. That group is yours alone.',
      {
        with: 'schedules',
        say: 'A shared group, which you make under Schedules, is for colleagues too, and can have its own schedule and hours.',
      },
    ],
    about: 'steering',
    leadsTo: 'players',
  },
  {
    question: 'I was sent many store numbers. Must I tick each one?',
    answer:
      'No. On Connectivity, choose Import list, and paste the numbers or choose their file. You see which stores matched before any is selected.',
    about: 'steering',
    leadsTo: 'players',
  },
  {
    question: 'How do I change a store’s address or contact?',
    answer:
      'Open Locations, choose the store and edit its details. Where your service does not take changes from the portal, the form prepares an e-mail to support for you.',
    about: 'locations',
  },
  {
    question: 'What are the types of player?',
    alsoAsked: ['web player', 'music box', 'WSL'],
    answer:
      'A music box (“Physical”) is the device that is wired to your sound system, and its model, such as 05/08, says which hardware it is. A computer (“Virtual”) runs the player’s program. A mobile player runs on a phone or tablet, and a web player (“WSL”) plays a room’s music in a web browser. Support and exported files use the names in brackets.',
    about: 'players',
  },
  {
    question: 'What does “Pending” mean?',
    answer: 'The store has finished its sign-up, and its player is still being set up.',
  },
  {
    question: 'How up to date is Connectivity?',
    alsoAsked: ['refresh'],
    answer:
      'It updates every 10 minutes, when you come back to the tab, and whenever you ask. Players that went offline or came back since you last looked are marked.',
    about: 'players',
  },
  {
    question: 'Can I export my players to a spreadsheet?',
    answer:
      'Yes. On Connectivity, search or filter for the players that you want and choose Export CSV. The file opens in Excel.',
    about: 'players',
  },
];

const SAMPLES: Entry[] = [
  {
    question: 'Do samples play in my store?',
    answer:
      'No. They play in this browser only, and go on while you move around the portal. Your rooms are not affected.',
    about: 'samples',
  },
  {
    question: 'Why do some samples jump ahead or end early?',
    answer:
      'Some playlists are previews: each track jumps to 0:30 and moves on at 0:40. A sample playlist also plays at most 15 tracks in one go.',
    about: 'samples',
  },
];

const BILLING: Entry[] = [
  {
    question: 'How do I change the credit card or bank account that pays for a store?',
    alsoAsked: [
      'credit card',
      'debit card',
      'update card',
      'card expired',
      'card declined',
      'payment method',
      'ACH',
    ],
    answer: [
      {
        with: 'payments',
        say: 'Open Update Payments and choose the store. Card and bank numbers go straight to the payment provider, and the portal does not keep them.',
        otherwise:
          'Your account cannot change how a store pays. Ask whoever handles your company’s accounts, or contact support. Never put a card number in a message.',
      },
    ],
    leadsTo: 'payments',
    isCommon: true,
  },
  {
    question: 'Whom do I ask about billing?',
    alsoAsked: ['charged', 'refund', 'price', 'cost', 'balance', 'subscription', 'cancel'],
    answer: [
      'Write to support, and choose the topic Billing. The portal does not track charges, balances or prices.',
      {
        with: 'payments',
        say: 'You can change the card or bank account yourself, under Update Payments.',
      },
    ],
    link: CONTACT,
    isCommon: true,
  },
  {
    question: 'Where can I get an invoice?',
    alsoAsked: ['receipt', 'statement'],
    answer: [
      'The portal does not issue invoices or receipts. Write to support, choose the topic Billing, and name the store and the month.',
      {
        with: 'documents',
        say: 'If your service has filed a copy for you, it is under Documents.',
      },
    ],
    link: CONTACT,
  },
];

const ACCOUNT: Entry[] = [
  {
    question: 'What is in Settings?',
    answer: [
      'The things that you set once, such as keyboard shortcuts.',
      { with: 'overview', say: 'The default volume range is there.' },
      {
        with: 'alerts',
        say: 'So are your alerts and the weekly report, and it is where you turn Autopilot on and off.',
      },
    ],
    leadsTo: 'settings',
  },
  {
    question: 'How do I change my password?',
    alsoAsked: ['forgot password', 'reset password', 'login', 'sign in'],
    answer:
      'Sign out, choose Forgot on the sign-in screen and enter your e-mail address. You will get an e-mail with which to set a new password.',
  },
  {
    question: 'Are there keyboard shortcuts?',
    answer:
      'Yes, for search, volume, mute and skip. Press ? to see them, or turn them off in Settings. They do nothing while you are typing.',
    about: 'steering',
    leadsTo: 'settings',
  },
  {
    question: 'Why does a colleague see pages that I don’t?',
    alsoAsked: ['permission', 'access'],
    answer:
      'The menu follows the options on your account. An IT-only account, for example, can watch the players but cannot change the music. Contact support to ask for more.',
  },
  {
    question: 'Why did the page reload by itself?',
    answer:
      'A new version of the portal was published. A notice shows 10 seconds beforehand, and the reload waits while you have unsaved input or a payment is under way.',
  },
];

export const TOPICS: Record<string, Entry[]> = {
  'When something is wrong': FIXING,
  'Changing the music': STEERING,
  Autopilot: SCHEDULES,
  'History and alerts': HISTORY,
  'Stores and players': STORES,
  Samples: SAMPLES,
  Billing: BILLING,
  'Your account': ACCOUNT,
};
