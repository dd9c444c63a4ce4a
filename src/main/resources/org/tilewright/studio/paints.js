// @ts-check
// The tile editor's tools, and the dialog in which a kind or a mark is made, changed or removed.

import {showProblem} from './api.js';
import {control, element, imageOf, once, onClick, typed} from './controls.js';
import {fields, fill, html, onSubmit} from './dom.js';

/**
 * @import {Tool} from './easel.js'
 * @import {Fields} from './controls.js'
 * @typedef {Tool & {colour?: string, emblem?: string, picture?: string, sign?: string}} Paint
 * @typedef {{editable: boolean, size: string, flip: boolean, paints: Paint[],
 *   traits: {name: string, values: string[]}[]}} Paints
 */

/** @type {Paint[]} */
const TOOLS = [
  {name: 'Join', style: 'join', sign: '∞'},
  {name: 'Rub out', style: 'erase', sign: '×'},
  {name: 'Cells', style: 'cell', sign: '⊞'},
];

/** @type {Record<string, (name: string) => string>} */
const HINTS = {
  path: name => `Drag from side to side to draw ${name}, or click both ends. It can also end in the middle.`,
  area: name => `Click a side to paint it ${name}, drag over several to join them, or click the middle to fill.`,
  ground: name => `Click a side to give it back to ${name}.`,
  emblem: name => `Click the middle to add or remove ${name}.`,
  mark: name => `Click what should carry ${name}.`,
  join: () => 'Click two sides of one kind, to make them one path or area.',
  erase: () => 'Click a side to clear it, or the middle to clear all.',
  cell: () => 'Click + to add a cell to the tile, or − to take one away.',
};

/** @type {Record<string, string>} */
const SECTIONS = {mark: 'marks', number: 'numbers', category: 'categories'};

const dialog = typed('paint', HTMLDialogElement);
const form = typed('paint-form', HTMLFormElement);
/** @type {Paint[]} */
let paints = [];
/** @type {Paint} */
let chosen = {name: '', style: ''};
/** The name of what the dialog changes; empty for something new. */
let was = '';
/** @type {{choose: () => void, send: (path: string, fields: Fields) => Promise<unknown>}} */
let editor;

export const chosenTool = () => chosen;

export function dropTool() {
  chosen = {name: '', style: ''};
}

export function onPaints(/** @type {typeof editor} */ listeners) {
  editor = listeners;
}

export function showPaints(/** @type {Paint[]} */ all) {
  const choices = [...all, ...TOOLS];
  if (JSON.stringify(all) !== JSON.stringify(paints) || element('paints').childElementCount === 0) {
    paints = all;
    fill(element('paints'), choices.map(button));
  }
  choose(choices.find(paint => paint.name === chosen.name) ?? choices.find(paint => paint.style !== 'ground') ?? choices[0]);
}

function button(/** @type {Paint} */ paint) {
  return html('button', {class: 'paint', 'data-paint': paint.name, onclick: () => choose(paint)},
    paint.picture
      ? html('img', {src: imageOf(paint.picture), alt: ''})
      : html('i', {'aria-hidden': true}, paint.sign),
    html('span', {}, paint.name));
}

function choose(/** @type {Paint} */ paint) {
  chosen = paint;
  for (const one of element('paints').children) {
    one.setAttribute('aria-pressed', String(one.getAttribute('data-paint') === paint.name));
  }
  element('paint-hint').textContent = HINTS[paint.style](paint.name);
  element('paint-change').hidden = TOOLS.includes(paint);
  element('paint-change').textContent = `Change ${paint.name}…`;
  editor.choose();
}

/** @param {?Paint} paint null for a new one */
function ask(paint) {
  was = paint?.name ?? '';
  element('paint-remove').hidden = !paint;
  form.reset();
  element('paint-title').textContent = paint ? `Change ${paint.name}` : 'Something new for your tiles';
  control(form, 'name').value = paint?.name ?? '';
  control(form, 'style').value = paint?.style ?? 'path';
  control(form, 'emblem').value = paint?.emblem ?? '';
  control(form, 'colour').value = paint?.colour || '#3f8fd2';
  for (const key of ['colour', 'emblem']) {
    control(form, key).dataset.was = control(form, key).value;
  }
  showProblem(element('paint-problem'), null);
  showRows();
  dialog.showModal();
}

function showRows() {
  for (const row of form.querySelectorAll('label')) {
    const styles = row.dataset.for?.split(' ');
    row.hidden = styles ? !styles.includes(control(form, 'style').value) : was !== '' && row.control === form.elements.namedItem('style');
  }
}

async function save() {
  const {name, style, colour, emblem, values} = /** @type {Record<string, string>} */ (fields(form));
  const section = SECTIONS[style] ?? 'kinds';
  /** @type {Record<string, Fields>} */
  const details = {kinds: {style, colour, emblem}, marks: {colour, emblem}, numbers: {}, categories: {values}};
  const changed = ['colour', 'emblem'].filter(key => control(form, key).value !== control(form, key).dataset.was).join('\n');
  if (await send('set/describe', {section, name, was, fresh: !was, changed, ...details[section]})) {
    chosen = {name: name.trim(), style};
  }
}

/**
 * Closes the dialog unless the change is refused, and says whether it did.
 * @param {string} path
 * @param {Fields} change
 */
async function send(path, change) {
  try {
    await editor.send(path, change);
    dialog.close();
  } catch (problem) {
    showProblem(element('paint-problem'), problem);
  }
  return !dialog.open;
}

control(form, 'style').addEventListener('change', showRows);
onSubmit(form, () => once(typed('paint-save', HTMLButtonElement), save));
onClick('paint-remove', () => send('set/remove', {section: SECTIONS[control(form, 'style').value] ?? 'kinds', name: was}));
onClick('paint-cancel', () => dialog.close());
onClick('paint-new', () => ask(null));
onClick('paint-change', () => ask(chosen));
