import { daysBefore } from './rows';
import type { Document, Paper } from './tables';

const serviceTerms: Paper = {
  title: 'Service terms',
  sections: [
    {
      heading: '1. The service',
      text: 'The provider supplies licensed background music to each store on the account, through one player for each room. The music may be played on those premises only.',
    },
    {
      heading: '2. Payment',
      text: 'Fees are charged monthly to the card or bank account on file. The customer can replace that payment method in the portal at any time.',
    },
    {
      heading: '3. Equipment',
      text: 'The customer keeps each player powered and connected to the internet, so that it can check in and receive new music.',
    },
    { heading: '4. Ending the service', text: 'Either side may end it with 30 days of notice.' },
  ],
};

const activationForm: Paper = {
  title: 'Activation form',
  sections: [
    {
      heading: 'Store',
      blanks: ['Store number', 'Address', 'City, state and ZIP', 'Phone', 'Service start date'],
    },
    { heading: 'Primary contact', blanks: ['Name', 'Phone', 'E-mail'] },
    {
      heading: 'Billing',
      text: 'Add your payment method online. Do not write card or bank numbers on this form.',
      blanks: ['Address', 'Contact'],
    },
    { heading: 'Agreement', blanks: ['Signature', 'Date'] },
  ],
};

export const publicPapers = new Map([
  ['service-terms', serviceTerms],
  ['activation-form', activationForm],
]);

const quickStart: Paper = {
  title: 'Player quick start',
  sections: [
    { heading: '1. Connect', text: 'Plug the player into your network and your amplifier.' },
    { heading: '2. Switch on', text: 'Music starts once a tenth of it has been downloaded.' },
    { heading: '3. Check', text: 'Open Connectivity in the portal. The player should be online.' },
  ],
};

const certificateFor = (company: string): Paper => ({
  title: 'Music license certificate',
  sections: [
    { heading: 'Issued to', text: company },
    { heading: 'Covers', text: 'Background music at every store on the account.' },
    { heading: 'Does not cover', text: 'Live music, ticketed events and broadcasts.' },
  ],
});

const invoiceFor = (company: string): Paper => ({
  title: 'Invoice DEMO-2041',
  sections: [
    { heading: 'Billed to', text: company },
    { heading: 'Music service', text: '13 rooms at $30.00 for one month: $390.00' },
    { heading: 'Balance', text: 'Paid in full by the card on file. Nothing is due.' },
  ],
});

const filed = (category: string, description: string, paper: Paper) => ({
  name: paper.title,
  fileName: `${paper.title.toLowerCase().replaceAll(' ', '-')}.pdf`,
  category,
  description,
  paper,
});

export const documentsFor = (company: string, now: number): Document[] =>
  [
    filed('Billing', 'Last month’s music service.', invoiceFor(company)),
    filed('Licensing', 'Keep a copy at each store.', certificateFor(company)),
    filed('Licensing', 'What we provide, and what we ask of you.', serviceTerms),
    filed('Guides', 'From the box to the first track in three steps.', quickStart),
    {
      name: 'Speaker placement plan',
      fileName: 'speaker-placement-plan.png',
      category: 'Guides',
      description: 'A sample layout that shows the reach of each ceiling speaker.',
      paper: null,
    },
  ].map((row, index) => ({ id: index + 1, updatedAt: daysBefore(now, 5 + index * 23), ...row }));
