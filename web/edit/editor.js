// What the editors share. A change is sent as a fact, which the server checks and applies.
import { button, select } from '../common/controls.js';
import { h } from '../common/dom.js';
import { openDialog, toast } from '../common/popups.js';

/** @typedef {import('../table/session.js').Session} Session */
/** @typedef {import('../types.js').Card} Card */

/** @param {Session} session @param {string[]} facts */
export function correct(session, ...facts) {
  return session.act(async () => {
    const { warnings } = await session.send({ cmd: 'correct', facts });
    if (warnings.length) toast(warnings[0]);
  });
}

/** A dialog that follows the game. @param {Session} session @param {string} heading @param {() => import('../common/dom.js').Child} content */
export function openEditor(session, heading, content) {
  const { dialog, redraw } = openDialog(heading, content, 'large');
  session.updates.addEventListener('change', redraw);
  dialog.addEventListener('close', () => session.updates.removeEventListener('change', redraw));
}

/** @param {Session} session @param {RegExp} kinds */
export const cardsOf = ({ position }, kinds) =>
  [...position.cards.values()]
    .filter(({ kind }) => kinds.test(kind))
    .sort((a, b) => a.name.localeCompare(b.name));

/** @param {string} label @param {import('../types.js').Named[]} choices @param {(id: string) => unknown} add */
export const adder = (label, choices, add) =>
  h(
    'span.adder',
    {},
    select(label, [{ id: '', name: `${label}…` }, ...choices], '', (id) => id && add(id)),
  );

/** @param {string} name @param {() => unknown} remove */
export const removable = (name, remove) =>
  button([name, h('small', {}, '×')], remove, { class: 'chip', 'aria-label': `Remove ${name}` });

/** @param {Session} session */
export const playerChoices = ({ position }) =>
  position.view.players.map(({ faction }, seat) => ({ id: faction, name: position.nameOf(seat) }));
