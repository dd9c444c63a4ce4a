// @ts-check
// The seats with what each has, and the log that says what every point was for.

import {element} from './controls.js';
import {fill, html} from './dom.js';
import {thumbnail} from './play-art.js';
import {glimpse, light, lookAt} from './play-table.js';
import {renew} from './renew.js';

/** @import {Count, Entry, Holding, Point, Seat, View} from './play-art.js' */

/** @type {View} */
let view;
/** @type {Map<string, Element[]>} the lines of the log, kept while they stay as they are */
let lines = new Map();

export const dot = (/** @type {Seat} */ {name, colour, pale}) =>
  html('i', {class: pale ? 'dot pale' : 'dot', '--colour': colour, title: name}, name.replace(/\D/g, ''));

const counted = (/** @type {Count} */ {name, count}) => `${name}\u00a0${count}`;

const unseen = (/** @type {Holding[]} */ holdings) => holdings.filter(one => one.count > one.items.length || one.count === 0 && one.slots === 0);

/**
 * @param {View} next
 * @param {number} viewer the seat whose hand is shown already, or -1
 */
export function showStandings(next, viewer) {
  const fresh = next.game !== view?.game;
  const earlier = fresh ? new Map() : lines;
  view = next;
  if (fresh) {
    fill(element('seats'), view.seats.map(seatCard));
  }
  for (const [n, card] of [...element('seats').children].entries()) {
    showSeat(card, n, n === viewer);
  }
  element('bag').textContent = [
    ...unseen(view.holdings).map(({name, count}) => `${count} in the ${name}`),
    ...view.counts.map(counted),
  ].join(' · ');
  lines = new Map();
  fill(element('log'), view.log.map(entry => {
    const key = JSON.stringify(entry);
    const line = earlier.get(key)?.shift() ?? logLine(entry);
    lines.set(key, [...lines.get(key) ?? [], line]);
    return line;
  }));
  lightLatest();
}

/** What the last move scored stays lit until the next. The final scoring is too much to light at once. */
const lightLatest = () => light(view.over ? [] : view.log[0]?.points ?? []);

const seatCard = (/** @type {Seat} */ seat, /** @type {number} */ n) => html('div', {class: 'seat'},
  dot(seat),
  html('span', {class: 'who'}),
  html('span', {class: 'score'}),
  view.tables.length > 1 && html('button', {class: 'glimpse', 'aria-label': `Look at ${seat.name}’s table`, onclick: () => lookAt(n)}, glimpse(n)),
  html('div', {class: 'others'}));

/**
 * @param {Element} card
 * @param {number} n
 * @param {boolean} viewing
 */
function showSeat(card, n, viewing) {
  const seat = view.seats[n];
  const [who, score, others] = card.querySelectorAll(':scope > :is(.who, .score, .others)');
  const alone = view.seats.filter(other => !other.bot).length === 1;
  const details = [
    seat.bot ? `${seat.bot.replace(/^mcts.*/, 'planning')} bot` : alone && 'you',
    seat.team > 0 && `team ${seat.team}`,
    ...seat.counts.map(counted),
    ...unseen(seat.holdings).map(({name, count}) => `${count} in ${name}`),
    seat.standing,
  ].filter(Boolean);
  const items = viewing ? [] : seat.holdings.flatMap(holding => holding.items);
  card.classList.toggle('moving', view.over ? seat.standing === 'winner' : n === view.mover);
  fill(who, html('b', {}, seat.name), html('small', {}, details.join(' · ')));
  fill(score, seat.score !== null && [
    seat.ifEnded !== null && seat.ifEnded !== seat.score && html('small', {title: 'If the game ended now'}, `(${seat.ifEnded}) `),
    html('b', {}, seat.score),
  ]);
  renew(others, items.map(({art, cells}) => thumbnail(art, cells)));
}

/** The attributes of a line that lights up its cells while it is pointed at, and stays lit once it is chosen. */
function lighting(/** @type {{seat: number, cells: Point[]}} */ lot) {
  const choose = () => {
    lookAt(lot.seat);
    light([lot]);
  };
  return lot.cells.length === 0 ? {} : {
    tabindex: 0,
    onclick: choose,
    onfocus: choose,
    onmouseenter: () => light([lot]),
    onmouseleave: (/** @type {Event} */ event) => event.target !== document.activeElement && lightLatest(),
  };
}

const logLine = (/** @type {Entry} */ entry) => html('li', {},
  html('p', {...lighting(entry), tabindex: null}, entry.text),
  entry.effects.map(effect => html('p', {class: 'effect'}, effect)),
  entry.points.map(award => html('p', {class: 'award', ...lighting(award)},
    dot(view.seats[award.seat]),
    html('b', {}, award.points > 0 ? `+${award.points}` : award.points),
    html('span', {}, award.why, award.rate && html('small', {}, award.rate)))));
