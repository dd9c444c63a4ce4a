// @ts-check
// The dialog that lists what a field of the rule form can hold, with what each word means.

import {get, latestOnly} from './api.js';
import {element, onClick, opened, typed} from './controls.js';
import {fill, html} from './dom.js';

/**
 * @typedef {{joiner: string, words: import('./rule-text.js').Term[]}} Choices
 */

const dialog = typed('choices', HTMLDialogElement);
const latest = latestOnly(element('choices-problem'));

/**
 * A button that offers words for an input. The one that is picked goes in as if it had been typed.
 * @param {HTMLInputElement} input
 * @param {string} route
 * @param {string} path the field's
 */
export function chooser(input, route, path) {
  const onclick = () => {
    element('choices-title').textContent = input.getAttribute('aria-label');
    fill(element('choice-list'));
    dialog.showModal();
    latest(get(route, {design: opened().name, path, value: input.value}), (/** @type {Choices} */ {joiner, words}) =>
      fill(element('choice-list'),
        joiner && html('p', {class: 'quiet'}, 'A formula is written as in a spreadsheet, such as 2 * tiles + 1. Choose a word to add to it.'),
        words.map(({word, meaning}) => html('button', {'data-choice': word, onclick: () => pick(input, joiner, word)},
          html('b', {}, word), html('small', {}, meaning)))));
  };
  return html('button', {type: 'button', class: 'choose', title: 'Choose', 'aria-label': `Choose for ${input.getAttribute('aria-label')}`, onclick}, '▾');
}

/**
 * @param {HTMLInputElement} input
 * @param {string} joiner
 * @param {string} word
 */
function pick(input, joiner, word) {
  const before = joiner ? input.value.trim() : '';
  const awaitsWord = /([-+*/^=<>,(]|\b(and|or|not|of|where|my|all|new|touches))$/i.test(before);
  dialog.close();
  input.value = before ? before + (awaitsWord ? ' ' : joiner) + word : word;
  input.dispatchEvent(new Event('change'));
}

onClick('choices-close', () => dialog.close());
