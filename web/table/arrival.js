// Coming to a game: the host's key is kept, and a game that was just started is introduced.
import { ownKeys, stored } from '../common/storage.js';
import { h } from '../common/dom.js';
import { openDialog } from '../common/popups.js';
import { button } from '../common/controls.js';
import { sentence } from '../common/words.js';
import { showSeats } from './seats.js';

/** @param {import('./session.js').Session} session */
export function showArrival(session) {
  const { game, warnings } = stored.get('arrival', {
    game: '',
    warnings: /** @type {string[]} */ ([]),
  });
  const { table } = session.position;
  if (session.position.isHost) stored.set('keys', { ...ownKeys(), [session.game]: session.key });
  if (game !== session.game) return;
  stored.set('arrival', { game: '', warnings: [] });
  session.editing = table.advises && !session.position.isOver;
  if (table.seats.filter(({ person }) => person).length > 1) showSeats(session);
  if (warnings.length === 0) return;
  const { close } = openDialog('What was assumed', () => [
    h(
      'ul.notes',
      {},
      warnings.map((warning) => h('li', {}, sentence(warning))),
    ),
    button('Go on', () => close(), { class: 'primary', autofocus: true }),
  ]);
}
