// @ts-check
// The hands, the markets and the mover's choices. The server says what is legal; this only keeps what is selected.

import {showProblem} from './api.js';
import {element, typed} from './controls.js';
import {fill, html, option, svg} from './dom.js';
import {boxOf, setting, thumbnail} from './play-art.js';
import {laying, onCells, onSpots, spot} from './play-pointing.js';
import {confirm, lookAt, near, point, showPointing} from './play-table.js';

/**
 * @import {Act, Decision, Holding, Item, Offer, Pose, View} from './play-art.js'
 * @import {Pointing} from './play-table.js'
 * @typedef {{item: Item, holding: Holding}} Pick
 */

/** The verbs that need a tile, a token or a place to be chosen. The rest are buttons. */
const VERBS = new Map(Object.entries({
  lay: 'Lay a tile',
  take: 'Take',
  put: 'Put a token',
  lift: 'Lift a token',
  claim: 'Put a piece',
  marker: 'Set a marker',
  discard: 'Discard',
  exchange: 'Exchange',
}));
const MOST_BUTTONS = 12;
/** @type {Decision} */
const NOTHING = {zones: {}, poses: {}, fits: {}, offers: [], obligation: null, laid: []};

const problemBox = element('play-problem');

/** @type {View} */
let view;
let viewer = -1;
let decision = NOTHING;
/** @type {(act: Act) => Promise<?{message: string}>} */
let send;
let verb = '';
/** @type {Item | undefined} */
let held;
/** @type {Pose | undefined} */
let pose;
let piece = '';
let previewing = false;
/** @type {Set<Item>} */
let ticked = new Set();
let uncovered = '';
/** @type {(() => unknown)[]} what the keys 1 to 9 do */
let numbered = [];

const verbs = () => Object.keys(decision.zones).filter(one => VERBS.has(one));
const offers = (/** @type {string} */ of) => decision.offers.filter(({act}) => act.verb === of);
const holdings = () => [...view.holdings, ...view.seats[viewer]?.holdings ?? []].filter(one => one.items.length > 0 || one.slots > 0);
const isCovered = () => view.secret && view.decision !== null && uncovered !== `${view.game} ${view.mover}` && holdings().some(one => one.secret);
const posesOf = (/** @type {Item | undefined} */ item) => item && verb === 'lay' && Object.hasOwn(decision.poses, item.id) ? decision.poses[item.id] : [];
const isInUse = (/** @type {Holding} */ holding) => verb !== 'lift' && (decision.zones[verb] ?? []).includes(holding.zone);

/** @returns {Pick[]} */
const picks = () => holdings().filter(isInUse).flatMap(holding => holding.items.map(item => ({item, holding})));

/**
 * @param {unknown} label
 * @param {() => unknown} onclick
 * @param {Record<string, unknown>} [attributes]
 */
const button = (label, onclick, attributes) => html('button', {onclick: () => onclick(), 'data-key': label, ...attributes}, label);

/**
 * @param {View} next
 * @param {number} seat whose hand is shown, or -1
 * @param {typeof send} sender answers with the refusal, if there is one
 */
export function showTurn(next, seat, sender) {
  [view, viewer, send] = [next, seat, sender];
  uncovered = uncovered === `${view.game} ${view.mover}` ? uncovered : '';
  takeUp();
}

function takeUp() {
  decision = isCovered() ? NOTHING : view.decision ?? NOTHING;
  useVerb(verbs()[0] ?? '');
}

function useVerb(/** @type {string} */ next) {
  verb = next;
  ticked = new Set();
  piece = offers(verb).find(offer => !offer.barred)?.act.name ?? '';
  hold(verb === 'lay' || verb === 'put' ? picks().find(isUseful)?.item : undefined);
}

/** A tile is taken up in the first pose in which it fits anywhere. */
function hold(/** @type {Item | undefined} */ item) {
  held = item;
  previewing = false;
  turnTo(posesOf(item).find(one => decision.fits[one.lie]) ?? posesOf(item)[0]);
}

/** A refusal was of the move as it was, so it goes when anything is changed. */
function turnTo(/** @type {Pose | undefined} */ next) {
  pose = next;
  showProblem(problemBox, null);
  redraw();
}

function turn(/** @type {number} */ steps) {
  const side = posesOf(held).filter(one => one.flipped === pose?.flipped);
  turnTo(side.at((side.indexOf(pose ?? side[0]) + steps) % side.length));
}

function flip() {
  const other = posesOf(held).filter(one => one.flipped !== pose?.flipped);
  turnTo(other.find(one => one.rotation === pose?.rotation) ?? other[0] ?? pose);
}

/** The offer to take or discard this very item. An act names its zone and slot only where they matter. */
const offerFor = (/** @type {Pick} */ {item, holding}) => offers(verb).find(({act}) =>
  act.items === item.id && (act.number ?? item.slot) === item.slot && (verb === 'put' || !act.name || act.name === holding.key));

function isUseful(/** @type {Pick} */ pick) {
  return verb === 'lay' ? posesOf(pick.item).some(one => decision.fits[one.lie]) : verb === 'exchange' || offerFor(pick) !== undefined;
}

function choose(/** @type {Pick} */ pick) {
  const {item} = pick;
  if (verb === 'exchange') {
    if (!ticked.delete(item)) {
      ticked.add(item);
    }
    turnTo(undefined);
  } else if (verb === 'take' || verb === 'discard') {
    send(offerFor(pick)?.act ?? {verb, items: item.id, number: item.slot, name: pick.holding.key});
  } else if (item === held) {
    turn(1);
  } else {
    lookAt(view.mover);
    hold(item);
  }
}

/** In a zone whose items keep their slots, an exchange also has a bit for the place of each. */
function exchange() {
  const places = picks().flatMap(({item}, place) => ticked.has(item) ? [place] : []);
  send({
    verb,
    items: [...ticked].map(item => item.id).join('\n'),
    ...'number' in offers(verb)[0].act && {number: places.reduce((bits, place) => bits | (1 << place), 0)},
  });
}

/** Where a tile fits only if turned, the refusal says why, and that the tile has been turned. */
async function lay(/** @type {Act} */ act, /** @type {Pose | undefined} */ better) {
  const tried = pose;
  const refusal = await send(act);
  if (refusal && better && pose === tried) {
    turnTo(better);
    showProblem(problemBox, {message: `${refusal.message.replace(/^Not there/, 'Not that way round')} It is now turned to fit.`});
  }
}

function redraw() {
  const focused = document.activeElement?.closest('#hand, #play-actions') && document.activeElement.getAttribute('data-key');
  const spots = offers(verb).filter(({act}) => act.name === piece).sort((a, b) => Number(a.barred) - Number(b.barred));
  numbered = picks().map(pick => () => choose(pick));
  fill(element('hand'), decision.laid.length > 0 && closeUp(spots), holdings().map(shelf));
  fill(element('play-actions'), isCovered() ? uncoverButton() : [verbButtons(), toolButtons(spots), plainButtons()]);
  fill(element('obligation'), verb === 'lay' && decision.obligation && `${decision.obligation}.`);
  showPointing(pointing(spots));
  if (focused) {
    const again = [...document.querySelectorAll('#turn button')].find(one => one.getAttribute('data-key') === focused);
    (again instanceof HTMLElement ? again : typed('table', SVGSVGElement)).focus({preventScroll: true});
  }
}

/** @returns {?Pointing} */
function pointing(/** @type {Offer[]} */ spots) {
  if (held && pose) {
    return laying(decision, held.id, pose, lay, () => {
      previewing = true;
      turnTo(pose);
    });
  }
  const cells = offers(verb).filter(({act}) => verb === 'lift' || (verb === 'put' && act.items === held?.id));
  if (cells.length > 0) {
    return onCells(cells, held, send);
  }
  return verb === 'claim' || verb === 'marker' ? onSpots(spots, verb === 'claim', send) : null;
}

function shelf(/** @type {Holding} */ holding) {
  const {name, items, slots} = holding;
  const inUse = isInUse(holding);
  const places = Array.from({length: Math.max(slots, items.at(-1)?.slot ?? 0)}, (_, n) => items.find(item => item.slot === n + 1));
  const numbers = [...new Set(items.flatMap(item => Object.keys(item.numbers)))];
  return html('div', {class: inUse ? 'shelf in-use' : 'shelf', '--many': places.length, '--numbers': numbers.length},
    html('small', {}, view.holdings.includes(holding) ? `The ${name}` : view.seats.filter(seat => !seat.bot).length === 1 ? `Your ${name}` : `${view.seats[viewer].name}’s ${name}`,
      numbers.length > 0 && !(holding.secret && isCovered()) && `, with ${numbers.join(' · ')}`),
    html('div', {}, places.map(item => {
      if (!item || (holding.secret && isCovered())) {
        return html('span', {class: item ? 'held covered' : 'held gap'});
      }
      const picture = [
        item === held && pose ? thumbnail(pose.art, pose.cells, pose.rotation) : thumbnail(item.art, item.cells),
        Object.keys(item.numbers).length > 0 && html('small', {}, numbers.map(number => item.numbers[number] ?? '–').join(' · ')),
      ];
      return inUse
        ? button(picture, () => choose({item, holding}), {
          class: isUseful({item, holding}) ? 'held' : 'held useless',
          title: item.id,
          'data-key': `${holding.zone} ${item.slot}`,
          'aria-label': item.id,
          'aria-pressed': String(item === held || ticked.has(item)),
        })
        : html('span', {class: 'held', title: item.id}, picture);
    })));
}

/** The tile just laid with its spots, at a size that can be read and touched however far the table is zoomed out. */
function closeUp(/** @type {Offer[]} */ spots) {
  const {x, y, width, height} = boxOf(decision.laid, setting.size / 8);
  return svg('svg', {class: 'close-up', viewBox: `${x} ${y} ${width} ${height}`},
    near({x: x + width / 2, y: y + height / 2}, Math.max(width, height)),
    spots.map((offer, n) => svg('g', {onclick: () => send(offer.act)}, spot(offer, n + 1))));
}

const uncoverButton = () => button(`I am ${view.seats[view.mover].name}: show my tiles`, () => {
  uncovered = `${view.game} ${view.mover}`;
  takeUp();
}, {class: 'primary'});

/**
 * @param {string[]} values
 * @param {string} chosen
 * @param {(value: string) => void} use
 * @param {Map<string, string>} [labels]
 */
const switcher = (values, chosen, use, labels) => values.length > 1 && html('span', {class: 'switch'}, values.map(value =>
  button(labels?.get(value) ?? value, () => use(value), {'aria-pressed': String(value === chosen), 'data-choice': value})));

const verbButtons = () => switcher(verbs(), verb, useVerb, VERBS);

const pieces = () => [...new Set(offers('claim').filter(offer => !offer.barred).map(({act}) => act.name ?? ''))];

function usePiece(/** @type {string} */ next) {
  piece = next;
  turnTo(undefined);
}

function toolButtons(/** @type {Offer[]} */ spots) {
  const poses = posesOf(held);
  const differ = (/** @type {Pose[]} */ some) => new Set(some.map(one => one.lie)).size;
  const face = poses.filter(one => !one.flipped);
  switch (verb) {
    case 'lay':
      return [
        differ(face) > 1 && [button('↺', () => turn(-1), {'aria-label': 'Turn left'}), button('↻ Turn', () => turn(1), {id: 'turn-right'})],
        differ(poses) > differ(face) && button('⇄ Flip', flip, {id: 'turn-over'}),
        previewing && button('Lay it here', confirm, {class: 'primary'}),
      ];
    case 'exchange':
      return button(ticked.size > 0 ? `Exchange ${ticked.size}` : 'Choose what to exchange', exchange, {class: 'primary', disabled: ticked.size === 0});
    case 'take':
    case 'discard':
      return offers(verb).length === 1 && button(`${VERBS.get(verb)} ${offers(verb)[0].act.items}`, () => send(offers(verb)[0].act), {class: 'primary'});
    case 'claim':
      return [switcher(pieces(), piece, usePiece), spots.filter(offer => !offer.barred).slice(0, MOST_BUTTONS).map(numberedButton)];
    default:
      return [];
  }
}

function numberedButton(/** @type {Offer} */ {act, at, label}) {
  const number = numbered.push(() => send(act));
  return button([number < 10 && html('b', {}, number), label], () => send(act),
    {class: 'option', 'data-key': label, onpointerenter: () => point(at), onpointerleave: () => point(null)});
}

/** Named options, numbers for counters, and last the ways to do nothing. */
function plainButtons() {
  const names = new Set(offers('choose').map(({act}) => act.name));
  return [
    [...names].map(name => {
      const same = offers('choose').filter(({act}) => act.name === name);
      const worded = same.map(offer => 'number' in offer.act ? {...offer, label: `${offer.label} ${offer.act.number}`} : offer);
      if (same.length <= MOST_BUTTONS) {
        return worded.map(offer => 'number' in offer.act ? button(offer.label, () => send(offer.act), {class: 'option'}) : numberedButton(offer));
      }
      const list = html('select', {'aria-label': same[0].label}, worded.map(({label}, n) => option(n, label)));
      return [list, button('Choose', () => send(same[list.value].act), {class: 'option'})];
    }),
    [...offers('pass'), ...offers('done')].map(({act, label}) =>
      button(label, () => send(act), {id: 'play-leave', class: decision.offers.length === 1 && !verb ? 'primary' : null})),
  ];
}

/** @type {<T>(all: T[], one: T, steps: number) => T | undefined} */
const after = (all, one, steps) => all.at((all.indexOf(one) + steps) % all.length);

/** Says whether it used the key. */
export function turnKey(/** @type {string} */ key, /** @type {boolean} */ shift) {
  const steps = shift ? -1 : 1;
  const press = (/** @type {string} */ selector) => /** @type {?HTMLElement} */ (document.querySelector(selector))?.click();
  if (key === 'r' && pose) {
    turn(steps);
  } else if (key === 'f' && pose) {
    flip();
  } else if (key === 't' && held) {
    hold(after(picks().filter(pick => pick.item === held || isUseful(pick)).map(pick => pick.item), held, steps));
  } else if (key === 'v' && verb) {
    useVerb(after(verbs(), verb, steps) ?? verb);
  } else if (key === 'p' && verb === 'claim') {
    usePiece(after(pieces(), piece, steps) ?? piece);
  } else if (key === 'n') {
    press('#play-leave');
  } else if (key === 'Enter') {
    confirm() || press('#play-actions .primary');
  } else if (/^[1-9]$/.test(key)) {
    numbered[Number(key) - 1]?.();
  } else {
    return false;
  }
  return true;
}

typed('table', SVGSVGElement).addEventListener('contextmenu', event => event.button === 2 && turnKey('r', false) && event.preventDefault());
