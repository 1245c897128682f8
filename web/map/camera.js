// Panning and zooming by mouse, wheel and fingers.

const MOST_ZOOM = 6;
const DRAG_PIXELS = 6;

export class Camera {
  /** @param {SVGSVGElement} svg */
  constructor(svg) {
    this.svg = svg;
    this.whole = { x: 0, y: 0, width: 1, height: 1 };
    this.box = { ...this.whole };
    /** @type {Map<number, {x: number, y: number}>} */
    this.pointers = new Map();
    this.dragged = 0;
    svg.addEventListener('wheel', (event) => this.onWheel(event), { passive: false });
    svg.addEventListener('pointerdown', (event) => {
      if (event.isPrimary) this.pointers.clear();
      this.pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      this.dragged = 0;
    });
    svg.addEventListener('pointermove', (event) => this.onMove(event));
    for (const ending of /** @type {const} */ (['pointerup', 'pointercancel', 'pointerleave']))
      svg.addEventListener(ending, (event) => this.pointers.delete(event.pointerId));
    // The end of a drag is no click.
    svg.addEventListener(
      'click',
      (event) => this.dragged > DRAG_PIXELS && event.stopPropagation(),
      true,
    );
  }

  /** @param {typeof this.whole} whole */
  frame(whole) {
    if (JSON.stringify(whole) === JSON.stringify(this.whole)) return;
    this.whole = whole;
    this.reset();
  }

  reset() {
    this.show({ ...this.whole });
  }

  /** The middle of the view stays on the board. @param {typeof this.whole} box */
  show({ x, y, width, height }) {
    /** @param {number} start @param {number} size @param {number} from @param {number} span */
    const within = (start, size, from, span) =>
      Math.min(Math.max(start + size / 2, from), from + span) - size / 2;
    this.box = {
      x: within(x, width, this.whole.x, this.whole.width),
      y: within(y, height, this.whole.y, this.whole.height),
      width,
      height,
    };
    this.svg.setAttribute('viewBox', Object.values(this.box).join(' '));
  }

  /** @param {number} x @param {number} y */
  onBoard(x, y) {
    return new DOMPoint(x, y).matrixTransform(this.svg.getScreenCTM()?.inverse());
  }

  /** @param {number} factor @param {{x: number, y: number}} [about] a point that stays in place */
  zoom(factor, about) {
    const { x, y, width, height } = this.box;
    const centre = about ?? { x: x + width / 2, y: y + height / 2 };
    const wanted = Math.max(this.whole.width / MOST_ZOOM, width / factor);
    const shrink = Math.min(wanted, this.whole.width * 1.2) / width;
    this.show({
      x: centre.x - (centre.x - x) * shrink,
      y: centre.y - (centre.y - y) * shrink,
      width: width * shrink,
      height: height * shrink,
    });
  }

  /** @param {WheelEvent} event */
  onWheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    this.zoom(Math.exp(-pixels / 500), this.onBoard(event.clientX, event.clientY));
  }

  /** @param {PointerEvent} event */
  onMove(event) {
    const last = this.pointers.get(event.pointerId);
    if (!last) return;
    const now = { x: event.clientX, y: event.clientY };
    const other = [...this.pointers.values()].find((pointer) => pointer !== last);
    /** @param {typeof now} a @param {typeof now} b */
    const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
    this.pointers.set(event.pointerId, now);
    this.dragged += apart(now, last);
    if (other) {
      this.zoom(apart(now, other) / (apart(last, other) || 1), this.onBoard(other.x, other.y));
    } else if (this.dragged > DRAG_PIXELS) {
      const [from, to] = [this.onBoard(last.x, last.y), this.onBoard(now.x, now.y)];
      this.show({ ...this.box, x: this.box.x + from.x - to.x, y: this.box.y + from.y - to.y });
    }
  }
}
