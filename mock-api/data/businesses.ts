// Plain data with no imports. The rooms are in the order of the manager's players.

const list = (names: string) => names.split(', ');

interface Business {
  label: string;
  /** Of its locations, where the API has one that fits. */
  category: string;
  rooms: string[];
  /** In the order of their styles: acoustic, soul, jazz, electronic and piano. */
  mixes: string[];
  /** The demo's schedule: early on weekdays, the weekend, midday and evening. Then its event. */
  occasions: string[];
}

export const BUSINESSES = {
  restaurant: {
    label: 'Restaurant',
    category: 'Restaurant',
    rooms: list(
      'Dining Room, Patio, Café, Rooftop Bar, Lobby, Lounge, Bakery, Food Truck, Tasting Room, Events, Main Floor, Kiosk, Garden',
    ),
    mixes: list('Sunday Brunch, Happy Hour, Dinner Jazz, Late Night, Closing Time'),
    occasions: list('Quiet mornings, Brunch, Lunch rush, Happy hour, Rooftop party'),
  },
  hotel: {
    label: 'Hotel',
    category: 'Hotel',
    rooms: list(
      'Lobby, Pool Deck, Breakfast Room, Rooftop Bar, Ballroom, Spa, Fitness Center, Shuttle, Club Lounge, Events, Reception, Gift Shop, Courtyard',
    ),
    mixes: list('Slow Breakfast, Cocktail Hour, Lobby Jazz, Poolside, Turndown'),
    occasions: list('Early risers, Late breakfast, Check-out, Cocktail hour, Wedding reception'),
  },
  gym: {
    label: 'Gym',
    category: 'Fitness',
    rooms: list(
      'Weights Floor, Cardio Deck, Cycle Studio, Group Studio, Yoga Studio, Locker Rooms, Juice Bar, Boot Camp, Personal Training, Events, Training Floor, Front Desk, Pool',
    ),
    mixes: list('Warm-Up, Power Hour, Recovery, Peak Cardio, Cool-Down'),
    occasions: list('Early birds, Weekend classes, Lunch crowd, Evening peak, Member night'),
  },
  cafe: {
    label: 'Café',
    category: 'Restaurant',
    rooms: list(
      'Espresso Bar, Terrace, Front Room, Mezzanine, Study Room, Roastery, Bakery, Coffee Cart, Cupping Room, Events, Counter, Takeout Window, Garden',
    ),
    mixes: list('First Pour, Afternoon Soul, Coffeehouse Jazz, Laptop Beats, Last Cup'),
    occasions: list('Morning rush, Slow weekend, Lunch line, Wind-down, Latte art night'),
  },
  shop: {
    label: 'Shop',
    category: 'Mall',
    rooms: list(
      'Shop Floor, Entrance, Fitting Rooms, Upper Floor, Stockroom, Checkout, Showroom, Pop-Up, Personal Shopping, Events, Sales Floor, Pickup Desk, Window',
    ),
    mixes: list('Easy Browsing, Rush Hour, Boutique Jazz, Sale Day, Closing Time'),
    occasions: list(
      'Doors open, Weekend browsing, Lunch shoppers, After work, Late shopping night',
    ),
  },
} satisfies Record<string, Business>;

export type Kind = keyof typeof BUSINESSES;

export const KINDS = Object.keys(BUSINESSES) as Kind[];
