// @ts-check
// What the server says of a game, the art that it has sent, and the shapes of cells.

import {get} from './api.js';
import {imageOf, typed} from './controls.js';
import {fill, html, picture, svg} from './dom.js';

/**
 * The server's records of the same names say what each field means. A cell is a Point in columns and rows.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{game: string, revision: string, aim: string[], rulebook: import('./rulebook.js').Passage[],
 *   bounded: boolean, board: ?string, size: number, reach: number, outline: Point[], steps: Point[]}} Setting
 * @typedef {{id: string, slot: number, art: string, numbers: Record<string, number>, cells: Point[]}} Item
 * @typedef {{zone: number, key: string, name: string, count: number, items: Item[], secret: boolean, slots: number}} Holding
 * @typedef {{name: string, count: number}} Count
 * @typedef {{name: string, bot: string, colour: string, pale: boolean, team: number, score: ?number, ifEnded: ?number,
 *   standing: string, holdings: Holding[], counts: Count[]}} Seat
 * @typedef {{rotation: number, flipped: boolean, lie: number, art: string, cells: Point[]}} Pose
 * @typedef {{verb: string, items?: string, name?: string, inner?: string, x?: number, y?: number, port?: number,
 *   number?: number, rotation?: number, flipped?: boolean}} Act
 * @typedef {{act: Act, at: ?Point, label: string, barred: boolean}} Offer
 * @typedef {{zones: Record<string, number[]>, poses: Record<string, Pose[]>, fits: Record<number, Point[]>,
 *   offers: Offer[], obligation: ?string, laid: Point[]}} Decision
 * @typedef {{seat: number, points: number, why: string, rate: string, cells: Point[]}} Points
 * @typedef {{text: string, seat: number, cells: Point[], effects: string[], points: Points[]}} Entry
 * @typedef {{game: string, position: string, status: string, warning: string, over: boolean, mover: number,
 *   secret: boolean, canUndo: boolean, tables: {picture: string, last: Point[], forced: Point[]}[], art: string[],
 *   seats: Seat[], holdings: Holding[], counts: Count[], decision: ?Decision, log: Entry[]}} View
 */

const ASKED_AT_ONCE = 200;

const store = typed('table-art', SVGDefsElement);

/** @type {Setting} */
export let setting;

/**
 * Fetches what a view shows for the first time.
 * @param {View} view
 * @returns {Promise<() => void>} puts it in the page, for when the view is shown
 */
export async function fetchArt(view) {
  const {game} = view;
  const fresh = setting?.game !== game;
  const wanted = view.art.filter(name => fresh || !document.getElementById(name));
  const batches = Array.from({length: Math.ceil(wanted.length / ASKED_AT_ONCE)}, (_, n) =>
    get('play/art', {game, art: wanted.slice(n * ASKED_AT_ONCE, (n + 1) * ASKED_AT_ONCE).join('\n')}));
  const [next, ...markups] = await Promise.all([fresh ? get('play/setting', {game}) : setting, ...batches]);
  const images = await Promise.all(markups.flat().map((markup, n) => sprite(wanted[n], markup)));
  return () => {
    setting = next;
    if (fresh) {
      fill(store);
    }
    store.append(...images);
  };
}

export const boxOfPicture = (/** @type {Element} */ drawn) => new DOMRect(...(drawn.getAttribute('viewBox') ?? '').split(/[ ,]+/).map(Number));

/** As an image a tile is one element wherever it is shown, and not hundreds that the browser must go through at every move. */
async function sprite(/** @type {string} */ id, /** @type {string} */ markup) {
  const {x, y, width, height} = boxOfPicture(picture(markup));
  const href = imageOf(markup);
  await html('img', {src: href}).decode();
  return svg('image', {id, href, x, y, width, height});
}

export const plus = (/** @type {Point} */ a, /** @type {Point} */ b) => ({x: a.x + b.x, y: a.y + b.y});
export const minus = (/** @type {Point} */ a, /** @type {Point} */ b) => ({x: a.x - b.x, y: a.y - b.y});
export const apart = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
export const keyOf = (/** @type {Point} */ {x, y}) => `${x} ${y}`;
export const moveTo = (/** @type {Point} */ point) => `translate(${keyOf(point)})`;

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} cost
 * @returns {T} undefined if there are none
 */
export const cheapest = (things, cost) => things.reduce((best, thing) => cost(thing) < cost(best) ? thing : best, things[0]);

export function centre(/** @type {Point} */ {x, y}) {
  const [across, down] = setting.steps;
  return {x: x * across.x + y * down.x, y: x * across.y + y * down.y};
}

/** The cell in which a point lies. A step in y is straight down, on hexes too. */
export function cellAt(/** @type {Point} */ point) {
  const [across, down] = setting.steps;
  const columns = [Math.floor(point.x / across.x), Math.ceil(point.x / across.x)];
  return cheapest(columns.map(x => ({x: x + 0, y: Math.round((point.y - x * across.y) / down.y) + 0})),
    cell => apart(centre(cell), point));
}

const corners = (/** @type {Point} */ cell) => setting.outline.map(corner => plus(centre(cell), corner));

/** Cells as one patch, with a line round it but none between them. */
export function patch(/** @type {Point[]} */ cells, /** @type {Record<string, unknown>} */ attributes) {
  const distinct = [...new Map(cells.map(cell => [keyOf(cell), cell])).values()].map(corners);
  /** @type {Map<string, string>} */
  const sides = new Map();
  for (const ring of distinct) {
    ring.forEach((from, n) => {
      const to = ring[(n + 1) % ring.length];
      const middle = plus(from, to);
      const key = `${Math.round(middle.x * 10 + 0.123)} ${Math.round(middle.y * 10 + 0.123)}`;
      if (!sides.delete(key)) {
        sides.set(key, `M${keyOf(from)}L${keyOf(to)}`);
      }
    });
  }
  return svg('g', attributes,
    svg('path', {class: 'inside', d: distinct.map(ring => `M${ring.map(keyOf).join('L')}Z`).join('')}),
    svg('path', {class: 'edge', d: [...sides.values()].join('')}));
}

/** The box round some cells. */
export function boxOf(/** @type {Point[]} */ cells, margin = 0) {
  const all = cells.flatMap(corners);
  const [x, y] = [Math.min(...all.map(at => at.x)) - margin, Math.min(...all.map(at => at.y)) - margin];
  return {x, y, width: Math.max(...all.map(at => at.x)) + margin - x, height: Math.max(...all.map(at => at.y)) + margin - y};
}

/** A tile or token on its cells, the first of which it is turned about. */
export const lying = (/** @type {string} */ art, /** @type {Point[]} */ cells, rotation = 0) =>
  svg('use', {href: `#${art}`, transform: `${moveTo(centre(cells[0]))} rotate(${rotation * 360 / setting.outline.length})`});

/** A small picture of a tile or token. It is as large whichever way it is turned, and larger for a longer tile. */
export function thumbnail(/** @type {string} */ art, /** @type {Point[]} */ cells, rotation = 0) {
  const {x, y, width, height} = boxOf(cells, setting.size / 50);
  const side = Math.max(width, height, setting.reach > 2 ? 3 * setting.size : 0);
  return svg('svg', {class: 'thumbnail', viewBox: `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`},
    lying(art, cells, rotation));
}
