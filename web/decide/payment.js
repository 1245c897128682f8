// Which planets and trade goods pay a bill.
import { sign } from '../art/symbols.js';
import { button } from '../common/controls.js';
import { h } from '../common/dom.js';
import { counted } from '../common/words.js';
import { headed } from './picks.js';

/** A planet that is switched on pays first, so one that is no longer needed drops out. @param {import('./parts.js').Session} session */
export function drawPayment({ choice, position }) {
  const { payment, units } = choice.draft ?? {};
  if (!payment) return null;
  const { sources, goods, missing } = payment;
  /** @param {(typeof sources)[number]} source */
  const toggle = (source) => {
    const others = sources
      .filter(({ used, at }) => used && at !== source.at)
      .map(({ move }) => move);
    return choice.revise({ units, pay: source.used ? others : [source.move, ...others] });
  };
  return h(
    'div.chips.payment',
    { role: 'group', 'aria-label': 'Payment' },
    h('small', {}, 'Pay with'),
    sources.map((source) =>
      button(
        [position.placeName(source.at), sign(source.pays), source.amount],
        () => toggle(source),
        {
          class: 'chip',
          'aria-pressed': source.used,
          'data-key': source.move,
        },
      ),
    ),
    goods > 0 && h('span.chip.on', {}, sign('trade_goods'), counted(goods, 'trade good')),
    missing > 0 && h('b.over', {}, `${missing} short`),
  );
}

/** @type {import('./parts.js').Composer} */
export function bill(session, decision) {
  const { choice } = session;
  const { resources = 0, influence = 0 } = choice.draft?.payment ?? {};
  const owed = [resources && counted(resources, 'resource'), influence && `${influence} influence`];
  return {
    heading: `Pay ${owed.filter(Boolean).join(' and ')}`,
    body: [
      headed(session, decision).source,
      drawPayment(session),
      h('p.faint', {}, 'Trade goods pay whatever the planets do not.'),
    ],
    buttons: button('Pay', () => choice.confirm(), {
      class: 'primary',
      disabled: !choice.draft?.complete,
      'data-key': 'confirm',
    }),
  };
}
