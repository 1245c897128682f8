// Dialogs, passing messages and tips.
import { button } from './controls.js';
import { fill, h } from './dom.js';
import { sentence } from './words.js';

/** @typedef {import('./dom.js').Child} Child */

/**
 * Opens a modal dialog. `redraw` calls `content` again.
 * @param {string} heading @param {() => Child} content @param {string} [size]
 */
export function openDialog(heading, content, size) {
  const body = h('div.dialog-body');
  const dialog = /** @type {HTMLDialogElement} */ (
    h('dialog', { class: size, 'aria-label': heading, onclose: () => dialog.remove() })
  );
  const close = () => dialog.close();
  const redraw = () => fill(body, content());
  const cross = button('×', close, { class: 'quiet close', 'aria-label': 'Close' });
  dialog.append(h('header', {}, h('h2', {}, heading), cross), body);
  dialog.addEventListener('mousedown', (event) => event.target === dialog && close());
  document.body.append(dialog);
  redraw();
  dialog.showModal();
  return { dialog, redraw, close };
}

/** Things that must be seen go inside an open dialog, which covers all else. */
const topLayer = () => [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;

/** @param {string} message */
export function toast(message) {
  document.querySelector('.toast')?.remove();
  const note = h('div.toast', { role: 'alert', onclick: () => note.remove() }, sentence(message));
  topLayer().append(note);
  setTimeout(() => note.remove(), 7000);
}

const tipBox = h('div.tip', { role: 'tooltip' });

export const hideTip = () => tipBox.remove();

/** @param {Element} anchor @param {Child} content */
function showTip(anchor, content) {
  const GAP = 8;
  fill(tipBox, content);
  topLayer().append(tipBox);
  const near = anchor.getBoundingClientRect();
  const { width, height } = tipBox.getBoundingClientRect();
  const fitsRight = near.right + width + 2 * GAP < innerWidth;
  const fitsLeft = near.left - width - 2 * GAP > 0;
  const left = fitsRight ? near.right + GAP : fitsLeft ? near.left - width - GAP : GAP;
  const top = fitsRight || fitsLeft ? near.top : near.bottom + GAP;
  tipBox.style.left = `${left}px`;
  tipBox.style.top = `${Math.max(GAP, Math.min(top, innerHeight - height - GAP))}px`;
}

/**
 * The props that give an element a tip, on hover and on keyboard focus.
 * @param {() => Child} content @param {number} delay in milliseconds
 */
export function tip(content, delay = 150) {
  let timer = 0;
  const hide = () => {
    clearTimeout(timer);
    hideTip();
  };
  const show = (/** @type {Event} */ event) => {
    const anchor = /** @type {Element} */ (event.currentTarget);
    if (event.type === 'focus' && !anchor.matches(':focus-visible')) return;
    clearTimeout(timer);
    timer = setTimeout(() => anchor.isConnected && showTip(anchor, content()), delay);
  };
  return { onmouseenter: show, onfocus: show, onmouseleave: hide, onblur: hide, onmousedown: hide };
}
