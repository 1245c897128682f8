// What this browser remembers. Where it may not, that lasts until the page is closed.

/** @type {Map<string, unknown>} */
const memory = new Map();

export const stored = {
  /** @template T @param {string} name @param {T} usual @returns {T} */
  get(name, usual) {
    try {
      return JSON.parse(localStorage.getItem(`mecatol.${name}`) ?? '');
    } catch {
      return /** @type {T} */ (memory.get(name) ?? usual);
    }
  },

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    try {
      localStorage.setItem(`mecatol.${name}`, JSON.stringify(value));
    } catch {
      memory.set(name, value);
    }
  },
};

/** The keys of the games that this browser has hosted. */
export const ownKeys = () => stored.get('keys', /** @type {Record<string, string>} */ ({}));
