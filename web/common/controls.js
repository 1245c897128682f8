// The controls that several screens share.
import { h } from './dom.js';
import { sentence } from './words.js';

/** @typedef {import('./dom.js').Child} Child */

/** @param {Child} label @param {() => unknown} onclick @param {import('./dom.js').Props} props */
export function button(label, onclick, props = {}) {
  const key = typeof label === 'string' ? label : undefined;
  return h('button', { type: 'button', 'data-key': key, onclick, ...props }, label);
}

/**
 * A button at its limit is marked and not disabled, so that it keeps the keyboard's focus.
 * @param {string} name @param {number} value @param {(value: number) => unknown} onchange
 * @param {{least?: number, most?: number, all?: boolean}} range
 */
export function counter(name, value, onchange, { least = 0, most = 99, all = false } = {}) {
  /** @param {string} sign @param {string} verb @param {number} next */
  const step = (sign, verb, next) => {
    const possible = next >= least && next <= most && next !== value;
    return button(sign, () => possible && onchange(next), {
      class: sign === 'All' && 'all',
      'aria-label': `${verb} ${name}`,
      'data-key': `${verb} ${name}`,
      'aria-disabled': !possible,
    });
  };
  return h(
    'span.counter',
    { class: value > 0 && 'set' },
    step('−', 'Fewer', value - 1),
    h('output', { 'aria-label': name }, value),
    step('+', 'More', value + 1),
    all && step('All', 'All', most),
  );
}

/**
 * @param {string} name @param {import('../types.js').Named[]} choices @param {string} value
 * @param {(value: string) => unknown} onchange
 */
export function select(name, choices, value, onchange) {
  const options = choices.map(({ id, name: text }) =>
    h('option', { value: id, selected: id === value }, text),
  );
  return h('select', { 'aria-label': name, 'data-key': name, onchange: typed(onchange) }, options);
}

/** Turns a function of a control's value into its listener. @param {(value: string) => unknown} take */
export const typed = (take) => (/** @type {Event} */ event) =>
  take(/** @type {HTMLInputElement} */ (event.target).value);

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onchange */
export function checkbox(label, checked, onchange) {
  const listener = (/** @type {Event} */ event) =>
    onchange(/** @type {HTMLInputElement} */ (event.target).checked);
  const box = h('input', { type: 'checkbox', checked, 'data-key': label, onchange: listener });
  return h('label.check', {}, box, label);
}

/** @param {string} label @param {Child} control */
export const field = (label, control) => h('div.field', {}, h('span', {}, label), control);

/** @param {string[]} problems */
export const problemList = (problems) =>
  problems.length > 0 &&
  h(
    'ul.problems',
    { role: 'alert' },
    problems.map((problem) => h('li', {}, sentence(problem))),
  );

/** @param {Child} text */
export const working = (text) => h('p.working', { role: 'status' }, h('span.spinner'), text);
