import { daysBefore } from './rows';
import type { Article } from './tables';

const ARTICLES = [
  {
    title: 'New this month: Terrace Bossa',
    category: 'New music',
    summary: 'Nylon strings and a light sway, picked for long lunches outside.',
    picture: 99,
    paragraphs: [
      'Outdoor tables need music that carries without shouting. Terrace Bossa keeps the rhythm soft and the melody high, where it clears the noise of the street.',
      'Hear it under Samples, and love or leave each track. Your votes tell our curators what to add to your daily playlists.',
    ],
    links: [{ label: 'Ask about this playlist', url: 'mailto:curators@example.com' }],
  },
  {
    title: 'How loud is loud enough?',
    category: 'Advice',
    summary: 'A two-minute check that finds the right volume for any room.',
    picture: 8,
    paragraphs: [
      'Sit at the table nearest a speaker while the room is half full, and talk to a colleague. If either of you leans in, go down one step.',
      'Then stand at the farthest table. You should still be able to follow the tune. If you cannot, the room needs another speaker, not more volume.',
      'People soak up sound, so check again at your busiest hour.',
    ],
    links: [],
  },
  {
    title: 'From first coffee to last call',
    category: 'Advice',
    summary: 'Why your daily mix changes pace, and when to step in with a custom one.',
    picture: 111,
    paragraphs: [
      'A room at eight in the morning is not the room it will be at eight at night. Your daily playlists follow the energy that you set in each room’s brief.',
      'For a party or a quiet afternoon, switch to a custom mix and choose how long it runs. The player returns to the daily mix by itself.',
    ],
    links: [],
  },
  {
    title: 'Meet the Marigold Herons',
    category: 'Artist',
    summary: 'The trio behind this season’s most loved track records in a boathouse.',
    picture: 13,
    paragraphs: [
      'They began as the house band of a ferry terminal café, timing their sets to the crossings. They still keep every song under four minutes.',
      'The band is invented for this demo, as are all the artists that you see here.',
    ],
    links: [{ label: 'An example link', url: 'https://example.com/' }],
  },
  {
    title: 'What happens when you leave a track',
    category: 'Behind the scenes',
    summary: 'One tap helps. A reason helps far more.',
    picture: 2,
    paragraphs: [
      'A vote tells us about one track. A reason tells us about dozens: “too fast or too slow” and “played too often” lead to quite different changes.',
      'After you vote, open Comment and pick the closest reason. Add a few words if none of them fits.',
    ],
    links: [],
  },
  {
    title: 'Plan your holiday sound early',
    category: 'Seasonal',
    summary: 'Decide when the festive music starts, and how much of it your staff will hear.',
    picture: 7,
    paragraphs: [
      'Guests hear your music for an hour; your team hears it all day. One seasonal track in four is enough to set the mood without wearing anyone out.',
      'Put your start date and any songs to avoid in each room’s brief, under Creative.',
    ],
    links: [],
  },
];

export const articlesAsOf = (now: number): Article[] =>
  ARTICLES.map((article, index) => ({
    id: index + 1,
    publishedAt: daysBefore(now, 2 + index * 9),
    ...article,
  }));
