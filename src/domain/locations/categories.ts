const TYPES = {
  Location: {
    typeId: 2,
    names: [
      'Bar',
      'Casino',
      'Cruise Ship',
      'Fitness',
      'Hotel',
      'Mall',
      'Movie Theatre',
      'Restaurant',
      'Salon',
      'Spa',
    ],
  },
  Address: { typeId: 4, names: ['Billing', 'Physical', 'Shipping', 'Startup Shipping'] },
  Contact: {
    typeId: 6,
    names: ['Accounting', 'CEO', 'CFO', 'Chef', 'GM', 'Location Manager', 'Onboarding', 'Owner'],
  },
  PhoneNumber: { typeId: 7, names: ['Main', 'Cell', 'Billing', 'Shipping'] },
};

export type CategoryType = keyof typeof TYPES;

/** Calls name a category and never number it, so it has no id here. */
export interface Category {
  name: string;
  shortName: string;
  type: CategoryType;
  typeId: number;
}

export const categoriesOf = (type: CategoryType): Category[] =>
  TYPES[type].names.map((name) => ({
    name,
    shortName: name.toLowerCase().replaceAll(' ', '_'),
    type,
    typeId: TYPES[type].typeId,
  }));
