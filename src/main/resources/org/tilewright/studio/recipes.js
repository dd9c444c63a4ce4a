// @ts-check
// The dialog that offers ready-made rules, asks which of the designer's own kinds each should be about, and says in plain
// words what it would change.

import {get, latestOnly} from './api.js';
import {element, onClick, opened, typed} from './controls.js';
import {fields, fill, html, option} from './dom.js';

/**
 * @import {Fields} from './controls.js'
 * @typedef {{topic: string, title: string, about: string, strangers: Record<string, string[]>}} Recipe
 * @typedef {{added: string[], removed: string[], fault: string}} Outcome
 */

const dialog = typed('recipes', HTMLDialogElement);
const latest = latestOnly(element('recipes-problem'));

/** @param {(fields: Fields) => void} use */
export function offerRecipes(use) {
  fill(element('recipe-list'));
  dialog.showModal();
  latest(get('rules/recipes', {design: opened().name}), (/** @type {Recipe[]} */ recipes) =>
    fill(element('recipe-list'), recipes.map((recipe, n) => [
      recipe.topic !== recipes[n - 1]?.topic && html('h2', {}, recipe.topic),
      entry(recipe, n, names => {
        dialog.close();
        use({...names, recipe: n});
      }),
    ])));
}

/**
 * @param {Recipe} offer
 * @param {number} recipe its place in the list
 * @param {(names: Fields) => void} use
 */
function entry({title, about, strangers}, recipe, use) {
  const names = () => /** @type {Fields} */ (fields(form));
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    use(names());
  };
  const lacking = Object.keys(strangers).filter(name => strangers[name].length === 0);
  const outcome = html('div', {class: 'outcome', 'aria-live': 'polite'});
  const foresee = () => details.open && lacking.length === 0 &&
    latest(get('rules/outcome', {...names(), recipe, design: opened().name}), (/** @type {Outcome} */ found) => fill(outcome, told(found)));
  const form = html('form', {onsubmit, onchange: foresee},
    about && html('p', {}, about),
    Object.entries(strangers).map(([name, own]) => own.length > 0 &&
      html('label', {}, `In place of ${name}`, html('select', {name: `for.${name}`}, own.map(one => option(one))))),
    outcome,
    lacking.length > 0
      ? html('p', {class: 'warning'}, `Your tiles have nothing like ${lacking.join(' or ')}. Add it on the Tiles screen first.`)
      : html('div', {}, html('button', {class: 'primary'}, 'Add to my rules')));
  /** @type {HTMLDetailsElement} */
  const details = html('details', {name: 'recipe', ontoggle: foresee}, html('summary', {}, title), form);
  return details;
}

const told = (/** @type {Outcome} */ {added, removed, fault}) => [
  fault && html('p', {class: 'warning'}, `Your rules would then need mending: ${fault}`),
  added.length > 0 && [html('small', {}, 'Your rules would then say'), added.map(text => html('p', {}, text))],
  removed.length > 0 && [html('small', {}, 'and no longer'), removed.map(text => html('p', {}, html('del', {}, text)))],
];

onClick('recipes-close', () => dialog.close());
