// Fixing a system: its units, who holds its planets, and its command tokens.
import { emblem } from '../art/symbols.js';
import { UNIT_IDS, unitIcon, unitName } from '../art/units.js';
import { button, checkbox, counter, select } from '../common/controls.js';
import { h } from '../common/dom.js';
import { planetText } from '../table/pieces.js';
import { correct, openEditor, playerChoices } from './editor.js';

/** @typedef {import('../table/session.js').Session} Session */

/** The rows that each sort of area lists. The server judges what may really stand there. */
const IN_SPACE = UNIT_IDS.filter((unit) => unit !== 'pds');
const ON_PLANETS = ['mech', 'infantry', 'pds', 'space_dock'];

/** @param {Session} session @param {number} seat @param {string} area @param {string[]} units */
function drawUnits(session, seat, area, units) {
  const { position } = session;
  const { faction } = position.view.players[seat];
  const forces = position.forcesAt(area);
  const stacks = forces.find((force) => force.seat === seat)?.stacks ?? [];
  /** Other players' units leave, since two cannot share an area between turns. @param {string} unit @param {number} count @param {number} damaged */
  const set = (unit, count, damaged) => {
    const list = [
      ...stacks.filter((stack) => stack.unit !== unit),
      { unit, count, damaged: Math.min(damaged, count) },
    ].flatMap((stack) => [
      ...(stack.count > stack.damaged ? [`${stack.count - stack.damaged} ${stack.unit}`] : []),
      ...(stack.damaged ? [`${stack.damaged} damaged ${stack.unit}`] : []),
    ]);
    const rivals = forces
      .filter((force) => force.seat !== seat)
      .map((force) => position.view.players[force.seat].faction);
    return correct(
      session,
      ...rivals.map((rival) => `${rival} units ${area}: none`),
      `${faction} units ${area}: ${list.join(', ') || 'none'}`,
    );
  };
  const rows = units.map((unit) => {
    const { count = 0, damaged = 0 } = stacks.find((stack) => stack.unit === unit) ?? {};
    const name = `${unitName({ unit })} at ${area}`;
    const card = position.card(position.board.players[seat].unit_cards[unit] ?? `unit:${unit}`);
    const damage = () => set(unit, count, (damaged + 1) % (count + 1));
    return h(
      'div.order',
      {},
      h('span.order-unit', {}, unitIcon(unit, seat, damaged > 0), unitName({ unit })),
      count > 0 &&
        card.sustain_damage &&
        button(`${damaged} damaged`, damage, { class: 'chip', 'data-key': `damage ${name}` }),
      counter(name, count, (next) => set(unit, next, damaged)),
    );
  });
  return h('div.unit-grid', {}, rows);
}

/** @param {Session} session @param {import('../types.js').Planet} planet */
function drawControl(session, planet) {
  const holder = session.position.view.players[planet.controller ?? -1]?.faction ?? '';
  const give = (/** @type {string} */ faction) =>
    correct(session, faction ? `${faction} controls ${planet.id}` : `unclaimed ${planet.id}`);
  return h(
    'div.chips.editor-head',
    {},
    planetText(planet),
    select(
      `Controller of ${planet.name}`,
      [{ id: '', name: 'Nobody' }, ...playerChoices(session)],
      holder,
      give,
    ),
    holder &&
      checkbox('Exhausted', planet.exhausted, (on) =>
        correct(session, `${holder} ${on ? 'exhausted' : 'ready'} ${planet.id}`),
      ),
  );
}

/** @param {Session} session @param {string} system */
export function editSystem(session, system) {
  const first = session.position;
  let seat =
    first.forcesAt(system)[0]?.seat ?? first.planetsIn(system)[0]?.controller ?? first.seat;
  openEditor(session, `Edit ${first.placeName(system)}`, () => {
    const { position } = session;
    const { faction, tokens_on_board: tokens } = position.view.players[seat];
    const setToken = (/** @type {boolean} */ on) => {
      const systems = [...tokens.filter((other) => other !== system), ...(on ? [system] : [])];
      return correct(session, `${faction} activated ${systems.join(', ') || 'none'}`);
    };
    const owners = position.view.players.map((_, other) => {
      const pick = () => {
        seat = other;
        session.changed();
      };
      return button([emblem(other), position.nameOf(other)], pick, {
        class: 'chip',
        'aria-pressed': other === seat,
        'data-key': `owner ${other}`,
      });
    });
    return [
      h('div.chips', {}, h('small', {}, 'Units of'), owners),
      h(
        'div.chips.editor-head',
        {},
        h('b', {}, 'In space'),
        checkbox('Command token here', tokens.includes(system), setToken),
      ),
      drawUnits(session, seat, system, IN_SPACE),
      position
        .planetsIn(system)
        .map((planet) => [
          drawControl(session, planet),
          drawUnits(session, seat, planet.id, ON_PLANETS),
        ]),
    ];
  });
}
