// Redistributing command tokens, which the rules ask as two questions.
import { sign } from '../art/symbols.js';
import { button, counter } from '../common/controls.js';
import { h } from '../common/dom.js';
import { title } from '../common/words.js';

/** @type {import('./parts.js').Composer} */
export function redistribution(session, { amount = 0, moves }) {
  const { choice, position } = session;
  const held = position.view.players[position.actor].tokens;
  const fleets = moves.map(({ count = 0 }) => count);
  const [least, most] = [Math.min(...fleets), Math.max(...fleets)];
  const fleet = Math.max(least, Math.min(most, choice.counts.fleet ?? held.fleet));
  const strategy = Math.min(amount - fleet, choice.counts.strategy ?? held.strategy);
  const tactic = amount - fleet - strategy;
  /** @param {Record<string, number>} change */
  const set = (change) => {
    choice.counts = { fleet, strategy, ...change };
    session.changed();
  };
  /** @param {string} pool @param {HTMLElement} control */
  const row = (pool, control) =>
    h('div.order', {}, h('span.order-unit', {}, sign('tokens'), title(pool)), control);
  const confirm = () => {
    choice.revise({ moves: [`number ${fleet}`, `number ${strategy}`] });
    choice.confirm();
  };
  return {
    heading: `Arrange your ${amount} command tokens`,
    body: h(
      'div.orders',
      {},
      row(
        'tactic',
        counter(
          'tactic tokens',
          tactic,
          (next) =>
            set(
              next > tactic && strategy === 0
                ? { fleet: fleet - 1 }
                : { strategy: amount - fleet - next },
            ),
          { most: amount - least },
        ),
      ),
      row(
        'fleet',
        counter('fleet tokens', fleet, (next) => set({ fleet: next }), { least, most }),
      ),
      row(
        'strategy',
        counter('strategy tokens', strategy, (next) => set({ strategy: next }), {
          most: amount - fleet,
        }),
      ),
    ),
    buttons: button('Confirm', confirm, { class: 'primary', 'data-key': 'confirm' }),
  };
}
