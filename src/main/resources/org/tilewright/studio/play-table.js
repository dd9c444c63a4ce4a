// @ts-check
// The table: the server's picture of it, and pointing at it by mouse, finger or arrow keys.

import {onClick, typed} from './controls.js';
import {ARROWS, fill, picture, svg} from './dom.js';
import {boxOfPicture, cheapest, patch, setting} from './play-art.js';
import {Viewport} from './viewport.js';
import {renew} from './renew.js';

/**
 * @import {Point, View} from './play-art.js'
 * @typedef {object} Pointing What pointing at the mover's table does.
 * @property {Element[]} marks
 * @property {Point[]} stops those that the arrow keys go between
 * @property {(at: Point) => ?Element} preview
 * @property {(at: Point, before: ?Point) => void} choose `before` is where the last preview was
 */

const LEAST_TILES_ACROSS = 5;
const PAN_PIXELS = 80;
const ZOOMS = new Map([['+', 1.3], ['=', 1.3], ['-', 1 / 1.3]]);

const table = typed('table', SVGSVGElement);
const layer = (/** @type {string} */ name) => typed(`table-${name}`, SVGGElement);
const viewport = new Viewport(table);

/** @type {View} */
let view;
let shown = 0;
let game = '';
let fitted = '';
/** @type {?DOMRect} */
let boardBox = null;
/** @type {?Pointing} */
let pointing = null;
/**
 * Every table stays drawn, in full and as a small picture, so that a move or a turn to another table costs only what changed.
 * @type {{markup: string, box: DOMRect, shapes: Element, parts: Element, small: Element}[]}
 */
let drawings = [];
/** @type {?Point} */
let cursor = null;
let touched = false;

const isLive = () => pointing !== null && shown === view.mover % view.tables.length;

/** Shows a seat's table, or the one that all share. */
export function showTable(/** @type {View} */ next, /** @type {number} */ seat) {
  view = next;
  cursor = null;
  pointing = null;
  if (game !== view.game) {
    game = view.game;
    const board = setting.board ? picture(setting.board) : null;
    boardBox = board && boxOfPicture(board);
    drawings = view.tables.map(() => ({markup: '', box: new DOMRect(), shapes: svg('defs'), parts: svg('g'), small: svg('svg')}));
    fill(layer('picture'), drawings.map(({shapes, parts}) => [shapes, parts]));
    fill(layer('board'), board && [...board.childNodes]);
    viewport.fit();
  }
  drawings.forEach((drawing, n) => {
    if (drawing.markup !== view.tables[n].picture) {
      drawing.markup = view.tables[n].picture;
      const drawn = picture(drawing.markup);
      const [shapes, ...parts] = drawn.children;
      drawing.box = boxOfPicture(drawn);
      if (drawings.length > 1) {
        drawing.small.setAttribute('viewBox', drawn.getAttribute('viewBox') ?? '');
        renew(drawing.small, parts.map(part => /** @type {Element} */ (part.cloneNode(true))));
      }
      renew(drawing.shapes, [...shapes.children]);
      renew(drawing.parts, parts);
    }
  });
  draw(seat % view.tables.length);
}

/** The small picture of a player's own table, which follows the game. */
export const glimpse = (/** @type {number} */ seat) => drawings[seat].small;

/** Turns to another player's table, if each has one. */
export function lookAt(/** @type {number} */ seat) {
  if (seat >= 0 && seat % view.tables.length !== shown) {
    draw(seat);
  }
}

function draw(/** @type {number} */ seat) {
  if (seat !== shown) {
    viewport.fit();
  }
  shown = seat;
  const {last, forced} = view.tables[seat];
  const {x, y, width, height} = boardBox ?? drawings[seat].box;
  // An open table needs room round it for the next tile.
  const margin = setting.size * (setting.bounded ? 0.1 : Math.min(3, setting.reach) + 0.05);
  const [across, down] = [width, height].map(side => Math.max(side + 2 * margin, LEAST_TILES_ACROSS * setting.size));
  const whole = {x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down};
  fitted = Object.values(whole).join(' ');
  viewport.frame(whole);
  for (const drawing of drawings) {
    drawing.parts.classList.toggle('away', drawing !== drawings[seat]);
  }
  fill(layer('last'), patch(forced, {class: 'forced'}), patch(last, {class: 'last'}));
  fill(layer('lit'));
  const whose = typed('table-whose', HTMLButtonElement);
  whose.hidden = view.tables.length === 1;
  whose.textContent = `${view.seats[seat].name}’s table`;
  whose.style.setProperty('--colour', view.seats[seat].colour);
  showPointing(pointing);
}

/** Copies of the tiles and pieces that the picture has within some distance of a point. */
export const near = (/** @type {Point} */ {x, y}, /** @type {number} */ distance) => [...drawings[shown].parts.children]
  .filter(part => {
    const at = part instanceof SVGUseElement && part.transform.baseVal[0]?.matrix;
    return at && Math.hypot(at.e - x, at.f - y) < distance;
  })
  .map(part => part.cloneNode(true));

/** Lights up cells, each lot in a player's colour, and no others. */
export function light(/** @type {{seat: number, cells: Point[]}[]} */ lots) {
  fill(layer('lit'), lots.filter(({seat}) => seat >= 0 && seat % view.tables.length === shown)
    .map(({seat, cells}) => cells.length > 0 && patch(cells, {class: 'lit', '--colour': view.seats[seat].colour})));
}

export function showPointing(/** @type {?Pointing} */ next) {
  pointing = next;
  fill(layer('places'), isLive() && pointing?.marks);
  point(cursor);
}

export function point(/** @type {?Point} */ at) {
  cursor = at;
  fill(layer('cursor'), at && isLive() && pointing?.preview(at));
}

/** Plays at the preview, and says whether there was one. */
export function confirm() {
  const live = cursor !== null && isLive();
  if (cursor && live) {
    pointing?.choose(cursor, cursor);
  }
  return live;
}

const under = (/** @type {MouseEvent} */ {clientX, clientY}) =>
  new DOMPoint(clientX, clientY).matrixTransform(table.getScreenCTM()?.inverse());

/** The nearest stop in a direction, those straight ahead counting as nearer; past the last, the farthest behind. */
function towards(/** @type {number[]} */ [right, down]) {
  return cheapest(pointing?.stops ?? [], at => {
    const [dx, dy] = [at.x - (cursor?.x ?? 0), at.y - (cursor?.y ?? 0)];
    const ahead = dx * right + dy * down;
    return ahead + 2 * Math.abs(dx * down + dy * right) + (ahead > 0.01 ? 0 : Math.hypot(dx, dy) > 0.01 ? 1e6 : 1e9);
  });
}

/** Says whether it used the key. */
export function tableKey(/** @type {string} */ key, /** @type {boolean} */ shift) {
  const arrow = /** @type {Record<string, number[]>} */ (ARROWS)[key];
  if (ZOOMS.has(key)) {
    viewport.zoom(ZOOMS.get(key));
  } else if (key === '0') {
    viewport.fit();
  } else if (arrow && shift) {
    viewport.pan(arrow[0] * PAN_PIXELS, arrow[1] * PAN_PIXELS);
  } else if (arrow) {
    table.focus();
    const stop = towards(arrow);
    if (stop) {
      lookAt(view.mover);
      point(stop);
      viewport.reveal(stop);
    }
  } else {
    return false;
  }
  return true;
}

// On a small screen the zoom buttons would cover cells, so they come only when there is something to undo.
new MutationObserver(() => table.classList.toggle('moved', table.getAttribute('viewBox') !== fitted))
  .observe(table, {attributeFilter: ['viewBox']});
table.addEventListener('pointerdown', event => {
  touched = event.pointerType === 'touch';
});
table.addEventListener('pointermove', event => event.pointerType !== 'touch' && point(under(event)));
table.addEventListener('pointerleave', event => event.pointerType !== 'touch' && point(null));
table.addEventListener('click', event => {
  const at = under(event);
  // A finger has had no preview unless it has touched this place before.
  const before = touched ? cursor : at;
  if (isLive()) {
    point(at);
    pointing?.choose(at, before);
  }
});
onClick('zoom-in', () => tableKey('+', false));
onClick('zoom-out', () => tableKey('-', false));
onClick('zoom-fit', () => tableKey('0', false));
onClick('table-whose', () => lookAt((shown + 1) % view.tables.length));
