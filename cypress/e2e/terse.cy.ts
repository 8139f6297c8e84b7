// The main journeys again, against a server that says as little as the specification allows.
import './sign-in.cy';
import './now-playing.cy';
import './board.cy';
import './activation.cy';
import './payment-update.cy';

Cypress.env('dialect', 'terse');
