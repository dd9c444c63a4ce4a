// @ts-check
// Typed ways to reach the page's elements and the open design, and small things that several screens do.

import {design} from './design.js';

/**
 * @typedef {{place: string, message: string, file: string, line: number, column: number, width: number,
 *   status?: number}} Problem
 * @typedef {{file: string, name: string, game: boolean, modified: number}} Entry
 * @typedef {{name: string, outline: ?{revision: string, name: string, rules: ?object, warnings: string[]},
 *   fault: ?Problem, files: ?{folder: string, designs: Entry[], games: string[]}}} Opened
 * @typedef {Record<string, string | number | boolean>} Fields
 */

const NOTICE_MS = 5000;
let noticeTimer = 0;

/** The design that is open. */
export const opened = () => /** @type {Opened} */ (/** @type {unknown} */ (design));

/** Whether the open design is one of the folder's files, and so can be changed. */
export const isOwn = () => opened().name.startsWith('file:');

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new TypeError(`The page has no ${type.name} called ${id}`);
  }
  return found;
}

export const element = (/** @type {string} */ id) => typed(id, HTMLElement);

/**
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const control = (form, name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/**
 * @param {string} id
 * @param {() => unknown} listener
 */
export function onClick(id, listener) {
  element(id).addEventListener('click', () => listener());
}

export const imageOf = (/** @type {string} */ markup) => `data:image/svg+xml,${encodeURIComponent(markup)}`;

/** Says for a few seconds what has been done. */
export function notify(/** @type {string} */ text) {
  element('notice').textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => element('notice').replaceChildren(), NOTICE_MS);
}

/**
 * Gives a function that runs `work` once it has not been called for a while.
 * @param {number} ms
 * @param {() => unknown} work
 */
export function settled(ms, work) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(work, ms);
  };
}

/** Gives a function that runs each task after the one before it has ended, so that an edit builds on the last. */
export function inTurn() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  return (/** @type {() => Promise<unknown>} */ task) => {
    last = last.then(task, task);
    return last;
  };
}

/**
 * Runs `work` unless the button's last is still going, so that a double click does it once.
 * @param {HTMLButtonElement} button
 * @param {() => Promise<unknown>} work
 */
export async function once(button, work) {
  if (button.getAttribute('aria-busy') !== 'true') {
    button.setAttribute('aria-busy', 'true');
    await work().finally(() => button.removeAttribute('aria-busy'));
  }
}
