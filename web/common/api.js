// Calls to the server.
import { stored } from './storage.js';

export class Refusal extends Error {
  /** @param {{code: string, message: string, problems?: string[]}} error */
  constructor({ code, message, problems }) {
    super(message);
    this.code = code;
    this.problems = problems ?? [message];
  }
}

/**
 * @param {string} method @param {string} path @param {string} key
 * @param {object} [body] @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function call(method, path, key, body, signal) {
  const headers = { Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' };
  const reply = await fetch(path, { method, headers, body: JSON.stringify(body), signal })
    .then((response) => response.json())
    .catch(() => ({ error: { code: 'offline', message: 'The server does not answer.' } }));
  if (!reply.ok) throw new Refusal(reply.error);
  return reply;
}

/** @param {string} method @param {string} path @param {object} [body] */
export const callAsHost = (method, path, body) => call(method, path, stored.get('host', ''), body);

/** @param {string} game */
export const gamePath = (game) => `/api/games/${encodeURIComponent(game)}`;

/** @param {string} game @param {string} key */
export const seatLink = (game, key) => `${location.origin}/#${new URLSearchParams({ game, key })}`;

/** @param {unknown} error */
export const problemsOf = (error) => (error instanceof Refusal ? error.problems : [String(error)]);
