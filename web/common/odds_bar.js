// The three chances of a battle as one bar.
import { h } from './dom.js';
import { percent } from './words.js';

/** @param {import('../types.js').Odds} odds @param {number[]} seats whose colours the sides have */
export function oddsBar(odds, [attacker, defender]) {
  /** @param {number} chance @param {string} name */
  const part = (chance, name) => h('span', { class: name, style: { 'flex-grow': chance } });
  const label = `Attacker ${percent(odds.attacker)}, draw ${percent(odds.draw)}, defender ${percent(odds.defender)}`;
  return h(
    'div.odds-bar',
    { role: 'img', 'aria-label': label },
    part(odds.attacker, `seat-${attacker}`),
    part(odds.draw, 'draw'),
    part(odds.defender, `seat-${defender}`),
  );
}
