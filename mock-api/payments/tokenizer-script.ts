import { testNumbers } from './test-numbers';

const FATES = Object.fromEntries(testNumbers.map(({ number, fate }) => [number, fate]));

/**
 * Runs in the browser, with the interface of Forte.js. It settles a number's fate by itself and
 * tells the mock only that and a random token, so a real card typed by mistake goes nowhere.
 */
export const tokenizerScript = (
  takesOthers: boolean,
): string => String.raw`// A demo stand-in for the payment provider's library.
(() => {
  const FATES = ${JSON.stringify(FATES)};
  const FORMATS = {
    card: {
      api_login_id: /^\S+$/,
      card_number: /^\d{12,19}$/,
      expire_year: /^\d{4}$/,
      expire_month: /^(0[1-9]|1[0-2])$/,
      cvv: /^\d{3,4}$/,
    },
    ach: {
      api_login_id: /^\S+$/,
      account_number: /^\d{4,17}$/,
      routing_number: /^\d{9}$/,
      account_type: /^[cs]$/,
    },
  };

  const randomLetters = () =>
    String.fromCharCode(...crypto.getRandomValues(new Uint8Array(24)).map((n) => 97 + (n % 26)));

  async function tokenize(data) {
    const kind = 'card_number' in data ? 'card' : 'ach';
    for (const [field, format] of Object.entries(FORMATS[kind])) {
      if (typeof data[field] !== 'string' || !format.test(data[field])) {
        throw new Error('Invalid ' + field.replaceAll('_', ' ') + '.');
      }
    }

    const fate = FATES[data.card_number ?? data.account_number] ?? ${takesOthers ? "'approve'" : 'null'};
    if (!fate) throw new Error('This demo takes only its test numbers. What you typed has not left this page.');
    if (fate === 'silence') return new Promise(() => {});
    if (fate === 'refuse') {
      throw new Error(kind === 'card' ? 'Invalid credit card number.' : 'Invalid account number.');
    }

    const token = [kind, data.api_login_id, randomLetters()].join('.');
    const reply = await fetch('/__mock/tokens', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ token, fate }),
    });
    if (!reply.ok) throw new Error('The service is not available.');
    return token;
  }

  window.forte = {
    createToken(data) {
      const listeners = {};
      tokenize(data).then(
        (token) => listeners.success?.({ event: 'success', onetime_token: token }),
        (error) => listeners.error?.({ event: 'error', response_description: error.message }),
      );
      const request = {
        success(listener) {
          listeners.success = listener;
          return request;
        },
        error(listener) {
          listeners.error = listener;
          return request;
        },
      };
      return request;
    },
  };
})();
`;
