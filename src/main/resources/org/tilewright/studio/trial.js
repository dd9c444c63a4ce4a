// @ts-check
// The quick play-test that follows each change, and shows what moved.

import {get} from './api.js';
import {opened, settled} from './controls.js';
import {fill, html} from './dom.js';

/**
 * @typedef {{label: string, share: boolean, now: number, before: ?number}} Measure
 * @typedef {{games: number, players: number, compared: boolean, measures: Measure[], warnings: string[]}} Trial
 */

// Long enough that a run of clicks is one change.
const PAUSE_MS = 600;
const MOST_MEASURES = 9;

let wanted = '';
let shownName = '';

const boxes = () => [...document.querySelectorAll('.trial')];

/** Tests the design as it now stands, unless that has been done. */
export function testSoon() {
  const {name, outline} = opened();
  if (outline && outline.revision !== wanted) {
    wanted = outline.revision;
    for (const box of boxes()) {
      box.classList.add('waiting');
    }
    if (name !== shownName || !outline.rules) {
      show(() => outline.rules && [html('h2', {}, 'Quick play-test'), html('p', {class: 'quiet'}, 'Bots are playing…')]);
    }
    shownName = name;
    test();
  }
}

const test = settled(PAUSE_MS, async () => {
  const {name, outline} = opened();
  if (outline?.rules) {
    const content = await get('trial', {design: name}).then(
      (/** @type {Trial} */ trial) => () => describe(trial),
      (/** @type {Error} */ problem) => () => opened().fault
        ? html('p', {class: 'quiet'}, 'It waits for the fault to be mended.')
        : html('p', {class: 'problem'}, problem.message));
    if (outline.revision === wanted) {
      show(() => [html('h2', {}, 'Quick play-test'), content()]);
      for (const box of boxes()) {
        box.classList.remove('waiting');
      }
    }
  }
});

function show(/** @type {() => unknown} */ content) {
  for (const box of boxes()) {
    fill(box, content());
  }
}

function describe(/** @type {Trial} */ {games, players, compared, measures, warnings}) {
  const moved = measures.filter(measure => measure.before !== null);
  const verdict = !compared ? '' : moved.length > 0 ? 'Your last change moved what is marked.' : 'Your last change moved nothing by more than chance.';
  return games === 0 ? html('p', {class: 'quiet'}, 'A game takes too long for a quick test. The Lab has more patience.') : [
    html('p', {class: 'quiet'}, `${games} games of ${players} ${players === 1 ? 'bot' : 'bots'} playing at random. ${verdict}`),
    html('dl', {}, [...moved, ...measures.filter(measure => measure.before === null)].slice(0, MOST_MEASURES).map(figure)),
    warnings.slice(0, 2).map(warning => html('p', {class: 'warning'}, warning)),
  ];
}

function figure(/** @type {Measure} */ {label, share, now, before}) {
  const written = (/** @type {number} */ value) =>
    share ? `${Math.round(100 * value)}%` : value.toLocaleString('en', {maximumFractionDigits: Math.abs(value) < 10 ? 2 : 1});
  return html('div', {class: before === null ? '' : 'moved'},
    html('dt', {}, label),
    html('dd', {}, before !== null && html('small', {}, `${written(before)} → `), written(now)));
}
