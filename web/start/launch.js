// Starting a game from a form or a file.
import { callAsHost, problemsOf, Refusal, seatLink } from '../common/api.js';
import { problemList, working } from '../common/controls.js';
import { fill, h } from '../common/dom.js';
import { stored } from '../common/storage.js';

const MOST_FILE_BYTES = 12 << 20; // leaves room for quoting within the server's limit

/**
 * Goes to the new game, or says in `status` why there is none.
 * @param {HTMLElement} status @param {() => Promise<object> | object} compose makes the request
 */
export async function launch(status, compose) {
  if (status.querySelector('.working')) return;
  fill(status, working('Setting up…'));
  try {
    const { game, key, warnings } = await callAsHost('POST', '/api/games', await compose());

    stored.set('arrival', { game, warnings });
    location.href = seatLink(game, key);
  } catch (error) {
    fill(status, problemList(problemsOf(error)));
    status.scrollIntoView({ block: 'nearest' });
  }
}

/** Windows shells write UTF-16, with or without a mark. @param {File} file */
export async function textOf(file) {
  if (file.size > MOST_FILE_BYTES)
    throw new Refusal({ code: 'too_large', message: `${file.name} is larger than 12 MiB.` });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding =
    bytes[0] === 0xfe || bytes[0] === 0
      ? 'utf-16be'
      : bytes[0] === 0xff || bytes[1] === 0
        ? 'utf-16le'
        : 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {string} label @param {string} detail @param {(file: File) => unknown} take */
export function dropZone(label, detail, take) {
  const input = /** @type {HTMLInputElement} */ (h('input', { type: 'file', 'aria-label': label }));
  input.addEventListener('change', () => {
    if (input.files?.[0]) take(input.files[0]);
    input.value = '';
  });
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) take(event.dataTransfer.files[0]);
  };
  const ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
  return h(
    'label.drop',
    { ondrop, ondragover },
    input,
    h('b', {}, label),
    h('span.faint', {}, detail),
  );
}
