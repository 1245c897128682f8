// Building elements. Text only ever becomes text nodes, so no name or file can turn into markup.

/** @typedef {Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Array<Child>} Children */
/** @typedef {Record<string, any>} Props */

/** @param {Child} child @returns {(Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * `on…` props are listeners, `class` may be a list with gaps, and `style` is an object.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {string[]} classes @param {Props} props @param {Children} children
 */
function dress(element, classes, props, children) {
  const { class: more, style, ...rest } = props;
  const names = [classes, more].flat(2).filter(Boolean).join(' ');
  if (names) element.setAttribute('class', names);
  for (const [name, value] of Object.entries(style ?? {})) element.style.setProperty(name, value);
  for (const [name, value] of Object.entries(rest)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith('on')) element.addEventListener(name.slice(2), value);
    else if (name.startsWith('aria-')) element.setAttribute(name, String(value));
    else if (value !== false) element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...nodesOf(children));
  return element;
}

/** @param {string} selector such as "div.card.wide" @param {Props} props @param {Children} children */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  return dress(document.createElement(tag), classes, props, children);
}

/** The same for SVG. @param {string} selector @param {Props} props @param {Children} children */
export function s(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split('.');
  return dress(
    document.createElementNS('http://www.w3.org/2000/svg', tag),
    classes,
    props,
    children,
  );
}

/**
 * Replaces what is in an element. The focus returns to the control with the same `data-key`.
 * @param {Element} parent @param {Children} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute('data-key');
  parent.replaceChildren(...nodesOf(children));
  if (!focused || focused.isConnected) return;
  const heir = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  const target = heir || parent.closest('[tabindex], dialog');
  if (target instanceof HTMLElement || target instanceof SVGElement)
    target.focus({ preventScroll: true });
}

/**
 * @template T
 * @param {Iterable<T>} items @param {(item: T) => string} keyOf
 */
export function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
