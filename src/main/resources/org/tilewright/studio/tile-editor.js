// @ts-check
// The panel in which one tile is changed. Each change goes to the file at once, and the panel shows what the file says.

import {GONE, get, post, showProblem, upload} from './api.js';
import {control, element, onClick, opened, typed} from './controls.js';
import {fill, html, onSubmit, option} from './dom.js';
import {onDraw, showEasel} from './easel.js';
import {chosenTool, dropTool, onPaints, showPaints} from './paints.js';
import {inOrder} from './undo.js';

/**
 * @import {Easel, Thing} from './easel.js'
 * @import {Paints} from './paints.js'
 * @import {Fields, Problem} from './controls.js'
 */

const MAX_PICTURE_BYTES = 20_000_000;

const form = typed('tile-form', HTMLFormElement);
const problemBox = element('tile-problem');
/** @type {?Easel} */
let easel = null;
let design = '';
let reverse = false;
let shownTraits = '';
/** @type {(id: string, revision: string) => void} */
let chosen = () => {};

export function onChosen(/** @type {typeof chosen} */ listener) {
  chosen = listener;
}

const context = () => ({design, tile: easel?.id ?? '', revision: easel?.revision ?? '', reverse});

/** Shows the same tile as the files now have it, or the first of another design. */
export function refresh() {
  const {name} = opened();
  return attempt(async () => {
    if (name !== design) {
      design = name;
      easel = null;
      dropTool();
      showProblem(problemBox, null);
    }
    const current = easel?.revision === opened().outline?.revision && easel?.face === Number(reverse);
    const [next, paints] = await Promise.all([current ? easel : get('tile', context()), get('paints', {design})]);
    showSet(paints);
    show(next);
  });
}

export function edit(/** @type {string} */ tile) {
  return attempt(async () => {
    reverse = false;
    showProblem(problemBox, null);
    show(await get('tile', {...context(), tile}));
  });
}

/** Runs a task in its turn. If it is refused, the panel goes back to what the file says. */
function attempt(/** @type {() => Promise<unknown>} */ task) {
  return inOrder(() => task().catch(async (/** @type {Problem} */ problem) => {
    showProblem(problemBox, problem);
    const actual = problem.status === GONE ? await get('tile', context()).catch(() => easel) : easel;
    if (actual) {
      show(actual, true);
    }
  }));
}

/**
 * @param {string} path
 * @param {Fields} fields
 */
function change(path, fields = {}) {
  return attempt(async () => accept(await post(path, {...context(), ...fields})));
}

function accept(/** @type {Easel} */ next) {
  showProblem(problemBox, null);
  show(next);
}

function showSet(/** @type {Paints} */ {editable, size, flip, paints, traits}) {
  showPaints(paints);
  typed('tile-new', HTMLButtonElement).disabled = !editable;
  control(form, 'size').value = size;
  control(form, 'flip').checked = flip;
  if (shownTraits !== JSON.stringify(traits)) {
    shownTraits = JSON.stringify(traits);
    // A category may be called colour, and is then all the colour that a tile has.
    element('tile-colour').hidden = traits.some(trait => /^colou?r$/i.test(trait.name));
    fill(element('tile-traits'), traits.map(({name, values}) => html('label', {}, name, values.length === 0
      ? html('input', {'data-key': name, type: 'number'})
      : html('select', {'data-key': name}, option('', 'none'), values.map(value => option(value))))));
  }
}

/**
 * @param {Easel} next
 * @param {boolean} whollyAgain whether even the field that is being typed in is put back
 */
function show(next, whollyAgain = false) {
  const other = next.id !== easel?.id;
  easel = next;
  showEasel(next, chosenTool());
  element('tile-editor').dataset.revision = next.revision;
  for (const group of element('tile-editor').querySelectorAll('fieldset')) {
    group.disabled = !next.editable;
  }
  element('tile-adopt-bar').hidden = next.editable || !design.startsWith('file:') || !opened().outline?.rules;
  element('tile-reverse').hidden = next.faces === 1;
  element('tile-reverse').textContent = next.face === 0 ? 'Show the reverse' : 'Show the front';
  element('tile-faces').textContent = next.faces === 1 ? 'Give it a second face' : 'Take the second face off';
  element('tile-unpicture').hidden = !next.fields.image;
  element('tile-uncolour').hidden = !next.fields.colour;
  for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll('[data-key]'))) {
    const value = next.fields[input.dataset.key ?? ''] ?? '';
    if (other || whollyAgain || input !== document.activeElement || input.value === input.dataset.shown) {
      input.value = input.type === 'color' && !value.startsWith('#') ? '#ffffff' : value;
      input.dataset.shown = input.value;
    }
  }
  fill(element('tile-things'), next.cells.map(({things}, cell) =>
    things.map((thing, n) => (thing.style !== 'ground' || thing.marks.length > 0) && row(thing, {cell, thing: n}))));
  chosen(next.id, next.revision);
}

/**
 * @param {Thing} thing
 * @param {Fields} which
 */
function row({kind, style, places, marks}, which) {
  const act = (/** @type {string} */ label, /** @type {string} */ title, /** @type {Fields} */ fields) =>
    html('button', {type: 'button', title, 'aria-label': title, onclick: () => change('tile/draw', {...which, ...fields})}, label);
  return html('li', {},
    html('span', {}, easel && easel.cells.length > 1 && `Cell ${Number(which.cell) + 1}: `, html('b', {}, kind), ` ${places.join(' ')}`),
    marks.map(paint => act(`${paint} ×`, `Take ${paint} off`, {tool: 'unmark', paint})),
    places.length > 1 && style !== 'ground' && act('Split', `Split the ${kind}`, {tool: 'split'}),
    style !== 'ground' && act('×', `Remove the ${kind}`, {tool: 'remove'}));
}

function usePicture(/** @type {File | undefined} */ file) {
  if (file && file.size > MAX_PICTURE_BYTES) {
    showProblem(problemBox, {message: 'This picture is larger than the limit of 20 MB'});
  } else if (file) {
    attempt(async () => accept(await upload('tile/picture', {...context(), name: file.name}, file)));
  }
}

onDraw(fields => change('tile/draw', fields));
onPaints({
  choose: () => easel && showEasel(easel, chosenTool()),
  send: (path, fields) => inOrder(async () => accept(await post(path, {...context(), ...fields}))),
});
onSubmit(form, () => {});
form.addEventListener('change', event => {
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input.type === 'file') {
    usePicture(input.files?.[0]);
    input.value = '';
  } else if (input.dataset.key) {
    change('tile/set', {key: input.dataset.key, value: input.value});
  } else if (input.name === 'flip') {
    change('set/flip', {flip: input.checked});
  } else {
    change('set/size', {size: input.value});
  }
});
// A picture dropped beside the tile would otherwise take the browser away from the studio.
element('tiles-screen').addEventListener('dragover', event => event.preventDefault());
element('tiles-screen').addEventListener('drop', event => {
  const file = event.dataTransfer?.files[0];
  const card = event.target instanceof Element && event.target.closest('#gallery .card');
  if (file) {
    event.preventDefault();
    if (card) {
      edit(card.getAttribute('data-id') ?? '');
    }
    usePicture(file);
  }
});
onClick('tile-new', () => change('tile/new').then(() => element('tile-editor').scrollIntoView({block: 'nearest'})));
onClick('tile-duplicate', () => change('tile/duplicate'));
onClick('tile-delete', () => change('tile/delete'));
onClick('tile-turn', () => change('tile/draw', {tool: 'turn'}));
onClick('tile-mirror', () => change('tile/draw', {tool: 'mirror'}));
onClick('tile-unpicture', () => change('tile/set', {key: 'image', value: ''}));
onClick('tile-uncolour', () => change('tile/set', {key: 'colour', value: ''}));
onClick('tile-faces', () => {
  reverse = easel?.faces === 1;
  change('tile/faces');
});
onClick('tile-adopt', () => change('set/adopt'));
onClick('tile-reverse', () => {
  reverse = !reverse;
  refresh();
});
