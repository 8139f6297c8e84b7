import { mayOpen } from '../account/access';
import { isItOnly, type User } from '../account/user';
import { ONLINE_WITHIN_S } from '../players/player';
import type { SectionId } from '../shared/sections';

export interface Question {
  topic: string;
  question: string;
  answer: string;
  /** The part of the portal that it is about. Users who cannot open that do not see it. */
  about?: SectionId | 'steering';
}

const under = (topic: string, questions: Omit<Question, 'topic'>[]): Question[] =>
  questions.map((question) => ({ topic, ...question }));

const QUESTIONS = [
  ...under('Players', [
    {
      question: 'Why is a player offline?',
      answer: `A player counts as offline when it has not checked in for more than ${ONLINE_WITHIN_S / 60} minutes. Check its power, its network cable and the location’s internet connection. It shows as online again after its next check-in.`,
      about: 'players',
    },
    {
      question: 'Why is a player missing from the player picker?',
      answer:
        'The picker on Now playing lists online players only. Connectivity lists them all, including those that are offline or shut down.',
      about: 'steering',
    },
    {
      question: 'What does “Pending” mean?',
      answer: 'The location has finished its sign-up, and its player is still being set up.',
    },
    {
      question: 'How fresh is the Connectivity list?',
      answer:
        'It reloads every 10 minutes, when you come back to the tab, and whenever you ask. Players that went offline or came back since you last looked are marked.',
      about: 'players',
    },
    {
      question: 'What are the types of player?',
      answer:
        'A music box (“Physical”) is the device that is wired to your sound system, and its model, such as 05/08, says which hardware it is. A computer (“Virtual”) runs the player’s program. A mobile player runs on a phone or tablet, and a personal one (“WSL”) belongs to a person, not to a room. Support and exported files use the names in brackets.',
      about: 'players',
    },
    {
      question: 'Can staff turn the music down without my password?',
      answer:
        'Yes. On Rooms, choose New pass, tick what it may do, and print its card. Staff scan it, and need no account. Under Passes you can see what each one did, and revoke it.',
      about: 'passes',
    },
    {
      question: 'What needs my attention today?',
      answer:
        'Overview counts the players that are offline, silent, too loud, too quiet or on an old version. Each figure leads to its players.',
      about: 'overview',
    },
    {
      question: 'Can I be told when a store goes silent?',
      answer:
        'Yes. Under Alerts, turn Autopilot on and choose your stores, a delay and your opening hours. You hear by e-mail or in a chat tool, where your service has these set up. A weekly report can come on Monday morning too.',
      about: 'alerts',
    },
    {
      question: 'How reliable has a store been?',
      answer:
        'History shows each store’s uptime over 30 days, from when Autopilot was turned on. A gray mark is a day that it could not see, which counts neither up nor down.',
      about: 'history',
    },
    {
      question: 'Can I export my players to a spreadsheet?',
      answer:
        'Yes. On Connectivity, search or filter for the players that you want and choose Export CSV. The file opens in Excel.',
      about: 'players',
    },
  ]),
  ...under(
    'Steering the music',
    [
      {
        question: 'Why can’t I change the volume?',
        answer:
          'Your account needs the volume option, and the player must be a music box or a computer. The volume of mobile and personal players cannot be changed from here. A muted player must be unmuted first.',
      },
      {
        question: 'Why does the volume take a while to change?',
        answer:
          'The change travels to the player, and the slider waits until the player reports it. If the player has not done so after 10 minutes, the old volume comes back and you are told.',
      },
      {
        question: 'How do I play a Custom Mix, or go back to the daily one?',
        answer:
          'On Now playing, choose Change mix, pick a mix and say how long it should play. To end it early, choose Change mix again, then “Return to your daily mix”.',
      },
      {
        question: 'How do I skip a track, or say that I love or dislike it?',
        answer:
          'Skip moves on to the next track. Love asks for more like it, and Leave for less of it: a request, not a ban, so you may still hear it. Pressing the same one again takes it back. “Not this song” is Leave and Skip in one tap. Comment adds a reason or a few words. Some players do not allow skipping or voting.',
      },
      {
        question: 'Can I change many players at once?',
        answer:
          'Yes. On Connectivity, select players, then set their volume, mute or unmute them, or switch their mix. You first see which will change and which are left out, and afterwards the result for each.',
      },
      {
        question: 'Can I steer all the rooms of my venue from my phone?',
        answer:
          'Yes. Rooms shows each with its own controls. “Save scene” keeps their mixes and volumes under a name, to bring back in one tap, and “QR cards” prints a code that opens each room.',
      },
      {
        question: 'I was sent a list of store numbers. Must I tick each one?',
        answer:
          'No. On Connectivity, choose Import list, and paste it or choose its file. You see which stores matched before any is selected, and Groups keeps the selection for next time.',
      },
      {
        question: 'Can I show what is playing on a screen in my venue?',
        answer:
          'Yes. The wall display, at /wall, fills the screen with the selected player’s cover and title. It has no controls, and keeps the screen awake where the browser allows.',
      },
      {
        question: 'Are there keyboard shortcuts?',
        answer:
          'Press ? to list the shortcuts for search, volume, mute and skip, or to turn them off. They never fire while you are typing.',
      },
    ].map((question) => ({ ...question, about: 'steering' as const })),
  ),
  ...under('Autopilot', [
    {
      question: 'Can the music change by itself at set times?',
      answer:
        'Yes. Under Schedules, turn Autopilot on, and plan a week of mixes and volumes, or a single event. A change by hand lasts until the next block starts or ends.',
      about: 'schedules',
    },
    {
      question: 'Why does Autopilot ask for my password?',
      answer:
        'It signs in as you to work while you are away. It keeps the password encrypted, and deletes it when you turn Autopilot off. After you change your password, give it the new one.',
      about: 'schedules',
    },
    {
      question: 'What was that song at lunch?',
      answer:
        'Open History, then Plays. Choose the room and the day, and tap the hour and its minutes. This needs the “Last 5 Tracks” option, and Autopilot must have been on at the time.',
      about: 'history',
    },
    {
      question: 'Who turned the music up?',
      answer:
        'History lists each new mix, volume and mute under Changes, with the person or schedule that sent it. One that did not come through this portal says “Changed elsewhere”.',
      about: 'history',
    },
  ]),
  ...under('Samples', [
    {
      question: 'Do samples play in my venue?',
      answer:
        'No. They play in this browser only, and go on while you move around the portal. Your players are not affected.',
      about: 'samples',
    },
    {
      question: 'Why do some samples jump ahead or stop early?',
      answer:
        'Some playlists are previews: each track jumps to 0:30 and moves on at 0:40. A sample playlist also plays at most 15 tracks in one go.',
      about: 'samples',
    },
  ]),
  ...under('Your account', [
    {
      question: 'How do I change my password?',
      answer:
        'Sign out, choose the Forgot link on the sign-in screen and enter your e-mail address. You will get a link with which to set a new password.',
    },
    {
      question: 'How do I change a location’s address or contact?',
      answer:
        'Open Locations and choose the location. Where your service does not take changes from the portal, the form prepares an e-mail to support for you.',
      about: 'locations',
    },
    {
      question: 'How do I change the card or bank account that pays for a location?',
      answer:
        'Open Update Payments and choose the location. Card and bank numbers go straight to the payment provider; the portal does not store them.',
      about: 'payments',
    },
    {
      question: 'How do I tell you what music suits a zone?',
      answer:
        'Open Creative and choose the zone. Its brief holds the atmosphere, the genres, the energy through the day and anything to avoid.',
      about: 'creative',
    },
    {
      question: 'Why does a colleague see pages that I don’t?',
      answer:
        'The menu follows the options on your account. An IT-only account, for example, has just Connectivity and Support. Contact support to ask for more.',
    },
    {
      question: 'Why did the page reload by itself?',
      answer:
        'A new version of the portal was published. A notice shows 10 seconds beforehand, and the reload waits while you have unsaved input or a payment is under way.',
    },
  ]),
];

export const questionsFor = (user: User, hidden: SectionId[]): Question[] =>
  QUESTIONS.filter(
    ({ about }) =>
      !about || (about === 'steering' ? !isItOnly(user) : mayOpen(about, user, hidden)),
  );
