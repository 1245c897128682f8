// Bringing in a game that is played elsewhere, from a file or a map string.
import { emblem } from '../art/symbols.js';
import { Refusal } from '../common/api.js';
import { button, field, select, typed } from '../common/controls.js';
import { fill, h } from '../common/dom.js';
import { dropZone, launch, textOf } from './launch.js';
import { numbers, Setup } from './new_game.js';

const PHASES = [
  { id: 'action', name: 'Action' },
  { id: 'strategy', name: 'Strategy' },
];

/** @param {unknown} game */
const adviceOn = (game) => ({ start: { cmd: 'load', game, follow: true }, advises: true });

/** @param {import('../types.js').Lobby} lobby */
export function advisePage(lobby) {
  const [page, fileStatus, status] = [h('div.form'), h('div'), h('div')];
  const setup = new Setup(lobby, draw);
  let [map, round, phase] = ['', '1', 'action'];

  function request() {
    if (/^\s*\{\s*"/.test(map)) return adviceOn(map);
    const factions = setup.seats().map((seat) => setup.factions[seat]);
    if (!map.trim() || !factions.every(Boolean))
      throw new Refusal({
        code: 'bad_request',
        message: 'Paste the map string, and choose a faction for every seat.',
      });
    const players = factions.map((faction) => ({ faction }));
    return adviceOn({
      map,
      players,
      edition: setup.edition.id,
      points: setup.points,
      round: Number(round),
      phase,
      you: factions[0],
    });
  }

  function draw() {
    fill(
      page,
      dropZone(
        'Drop an exported game',
        'From Tabletop Playground, Tabletop Simulator or AsyncTI4, or a Mecatol save or position',
        (file) => launch(fileStatus, async () => adviceOn(await textOf(file))),
      ),
      fileStatus,
      h('h3', {}, 'Or start from a map string'),
      h(
        'textarea',
        {
          rows: 3,
          placeholder: '79 60 50 31 21 73 …',
          'aria-label': 'Map string',
          oninput: typed((text) => (map = text)),
        },
        map,
      ),
      h(
        'div.fields',
        {},
        setup.fields(),
        field(
          'Round',
          select('Round', numbers([1, 2, 3, 4, 5, 6, 7, 8, 9]), round, (id) => (round = id)),
        ),
        field(
          'Phase',
          select('Phase', PHASES, phase, (id) => (phase = id)),
        ),
      ),
      h('h3', {}, 'Factions, clockwise from the top'),
      h(
        'div.faction-choices',
        {},
        setup
          .seats()
          .map((seat) =>
            h('div.seat-choice', {}, emblem(seat), setup.factionSelect(seat, 'Choose…')),
          ),
      ),
      status,
      button('Set up the board', () => launch(status, request), { class: 'primary big' }),
    );
  }
  draw();
  return page;
}
