// @ts-check
// The rule file as a form. It shows whatever the file holds, and knows no key of the language.

import {chooser} from './choices.js';
import {element, settled} from './controls.js';
import {fill, html} from './dom.js';

/**
 * @import {Fields, Problem} from './controls.js'
 * @import {Term} from './rule-text.js'
 * @typedef {{path: string[], label: string, value: ?string, list: boolean, worded: boolean, remark: string,
 *   line: number, column: number, fields: Field[]}} Field
 */

const TYPING_MS = 350;

const box = element('rule-form');
/** @type {Term[]} */
let known = [];
/** @type {Field[]} */
let shown = [];
let layout = '';
/** @type {(path: string, fields: Fields) => Promise<unknown>} */
let send = async () => {};
let unanswered = 0;

const keyOf = (/** @type {Field} */ field) => field.path.join('\n');

/** @returns {Field[]} */
const leaves = (/** @type {Field[]} */ fields) => fields.flatMap(field => field.value === null ? leaves(field.fields) : [field]);

const inputs = () => /** @type {HTMLInputElement[]} */ ([...box.querySelectorAll('input[data-path]')]);

export function onFormEdit(/** @type {typeof send} */ listener) {
  send = listener;
}

export function explain(/** @type {Term[]} */ terms) {
  known = terms;
  showValues();
  showMeanings();
}

/** A word can mean several things, so its note is that for the section in which it stands. */
function showMeanings() {
  for (const note of /** @type {NodeListOf<HTMLElement>} */ (box.querySelectorAll('[data-word]'))) {
    const [section, word] = note.dataset.word?.split('\n') ?? [];
    note.textContent = known.find(term => term.word === word && term.under.includes(section))?.meaning ?? '';
  }
}

/**
 * Builds the form again only if its fields are other ones, so that typing and clicks are never cut off.
 * @param {Field[]} fields
 * @param {boolean} editable
 * @param {?Problem} fault
 */
export function showForm(fields, editable, fault) {
  const next = JSON.stringify(fields, (key, value) => ['line', 'column', 'worded'].includes(key) || (key === 'value' && value !== null) ? undefined : value);
  shown = leaves(fields);
  box.toggleAttribute('disabled', !editable);
  if (next !== layout) {
    layout = next;
    const single = fields.filter(field => field.value !== null);
    fill(box, html('section', {}, single.map(part)), fields.filter(field => field.value === null).map(group => part(group)));
  }
  showValues();
  markFault(fault);
  showMeanings();
}

/** Gives a function that brings into view, and marks, the fields that have been added since. */
export function watchForNew() {
  const before = new Set(inputs().map(input => input.dataset.path));
  return () => {
    const added = inputs().filter(input => !before.has(input.dataset.path));
    for (const input of added) {
      input.classList.add('added');
    }
    added.at(-1)?.scrollIntoView({block: 'center'});
  };
}

/** A field that is being typed in is left alone until the file has caught up with it. */
function showValues() {
  const byKey = new Map(shown.map(field => [keyOf(field), field]));
  for (const input of inputs()) {
    const field = byKey.get(input.dataset.path ?? '');
    if (unanswered === 0 && (input !== document.activeElement || input.value === input.dataset.sent)) {
      input.value = input.value.trim() === field?.value ? input.value : field?.value ?? '';
      input.dataset.sent = input.value;
    }
    const note = input.closest('label')?.querySelector('small');
    if (note && field && !field.remark) {
      note.dataset.word = wordOf(field);
    }
  }
}

/** A field's section, and the word that says most about it: its value if that is one, as under "winner", or else its key. */
function wordOf(/** @type {Field} */ {path, label, value}) {
  const word = value?.toLowerCase() ?? '';
  const section = path[0].toLowerCase();
  return !label || (path.length === 1 && known.some(term => term.word === word && term.under.includes(section)))
    ? `${section}\n${word}`
    : `${path.length === 1 ? '' : section}\n${label.toLowerCase()}`;
}

/** The fault goes beside the last field that begins before it. */
function markFault(/** @type {?Problem} */ fault) {
  const onLine = fault ? shown.filter(field => field.line > 0 && field.line === fault.line) : [];
  const blamed = onLine.findLast(field => field.column <= (fault?.column ?? 0)) ?? onLine[0];
  for (const input of inputs()) {
    input.setAttribute('aria-invalid', String(blamed !== undefined && input.dataset.path === keyOf(blamed)));
  }
}

/** @returns {HTMLElement} */
function part(/** @type {Field} */ field) {
  if (field.value !== null) {
    const made = input(field);
    return html('label', {class: field.label ? '' : 'item'},
      field.label && html('span', {}, field.label),
      html('div', {class: 'entry'}, made, field.worded && chooser(made, 'rules/choices', keyOf(field))),
      field.path.length > 1 && remover(field), html('small', {}, field.remark));
  }
  // An item of a list that is one word with its details is headed by that word.
  if (!field.label && field.fields.length === 1 && !field.list) {
    return part(field.fields[0]);
  }
  const top = field.path.length === 1;
  return html(top ? 'section' : 'div', {class: 'rule'},
    html('header', {},
      html(top ? 'h2' : 'h3', {}, field.label),
      field.remark ? html('small', {}, field.remark) : html('small', {'data-word': wordOf(field)}),
      remover(field)),
    field.fields.map(part),
    (!field.list || field.fields.every(one => one.value !== null)) && adder(field));
}

function input(/** @type {Field} */ field) {
  const made = html('input', {value: field.value, 'data-sent': field.value, 'data-path': keyOf(field),
    'aria-label': field.label || 'Rule', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false'});
  const save = () => {
    if (made.isConnected && made.value !== made.dataset.sent) {
      made.dataset.sent = made.value;
      unanswered++;
      send('rules/set', {path: keyOf(field), value: made.value}).finally(() => {
        unanswered--;
        showValues();
      });
    }
  };
  made.addEventListener('input', settled(TYPING_MS, () => made.value.trim() && save()));
  made.addEventListener('change', () => {
    // An empty field takes its key away. Inside a rule only the cross does that.
    if (!made.value.trim() && field.path.length > 1) {
      made.value = made.dataset.sent ?? '';
    }
    save();
  });
  return made;
}

const remover = (/** @type {Field} */ field) => html('button',
  {type: 'button', class: 'remove', title: 'Remove', 'aria-label': `Remove ${field.label}`, onclick: () => send('rules/remove', {path: keyOf(field)})}, '×');

function adder(/** @type {Field} */ field) {
  const name = html('input', {required: true, placeholder: 'name', 'aria-label': 'Name', autocapitalize: 'off'});
  const value = html('input', {required: true, placeholder: 'value', 'aria-label': 'Value', autocapitalize: 'off'});
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send('rules/set', field.list
      ? {path: keyOf(field), value: value.value, item: true}
      : {path: `${keyOf(field)}\n${name.value.trim()}`, value: value.value});
  };
  return html('details', {}, html('summary', {}, 'Add'), html('form', {class: 'row', onsubmit},
    !field.list && html('div', {class: 'entry'}, name, field.worded && chooser(name, 'rules/keys', keyOf(field))),
    value,
    html('button', {}, 'Add')));
}
