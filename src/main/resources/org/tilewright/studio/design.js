// The design that is open: the list to choose from, and the watch on its files.

import {get, showProblem} from './api.js';
import {byId, html, offer, option} from './dom.js';
import {keep, recall} from './memory.js';

const WATCH_BROKEN_MS = 250;
const CHECK_MS = 200;
const LIST_MS = 2000;
const VISITS_KEPT = 50;

const chooser = byId('design');
const listeners = [];
const lookers = [];
let shownProblem = null;
let watching;

// `outline` is the last one that could be read, or null. `fault` is why its rules cannot be played.
export const design = {name: '', outline: null, fault: null, files: null};

export const onChange = listener => listeners.push(listener);

// These are also told while the files cannot be read, since they may have changed all the same.
export const onLook = listener => lookers.push(listener);

const announce = () => listeners.forEach(listener => listener());

// The folder's games and the shipped ones, as options. `sets` adds the folder's tile sets that no game uses.
export function designOptions(sets) {
  const group = (label, options) => options.length > 0 && html('optgroup', {label}, options);
  const own = game => design.files.designs.filter(entry => entry.game === game).map(({file, name}) =>
    option(`file:${file}`, design.files.designs.filter(other => other.name === name).length > 1 ? `${name} (${file})` : name));
  return [
    group('Your games', own(true)),
    sets && group('Your tile sets', own(false)),
    group('Shipped games', design.files.games.map(name => option(`game:${name}`, name))),
  ];
}

export async function listFiles() {
  const files = await get('files');
  if (JSON.stringify(files) !== JSON.stringify(design.files)) {
    design.files = files;
    const latest = Object.keys(recall('visits')).findLast(isListed);
    const before = sessionStorage.getItem('design');
    offerDesigns(design.name || (isListed(before) ? before : latest));
    choose();
  }
}

const isListed = name =>
  design.files.designs.some(({file}) => name === `file:${file}`) || design.files.games.some(game => name === `game:${game}`);

// Some editors take a file away for a moment while they save it, and a new one is not listed at once.
function offerDesigns(name) {
  const options = [name && !isListed(name) && option(name, name.replace(/^file:/, '')), designOptions(true)];
  const offered = html('select', {}, options);
  // A list that is open would close.
  if (offered.innerHTML !== chooser.innerHTML) {
    offer(chooser, [...offered.children]);
  }
  chooser.value = name ?? chooser.value;
}

export async function openDesign(name, screen) {
  await listFiles().catch(() => null);
  offerDesigns(name);
  visit();
  location.hash = screen;
}

function visit() {
  const others = Object.entries(recall('visits')).filter(([name]) => name !== chooser.value).slice(-VISITS_KEPT);
  keep('visits', {...Object.fromEntries(others), [chooser.value]: String(Date.now())});
  choose();
}

function choose() {
  if (chooser.value !== design.name) {
    Object.assign(design, {name: chooser.value, outline: null, fault: null});
    sessionStorage.setItem('design', design.name);
    watch();
  }
  announce();
}

function report(problem) {
  const told = problem && JSON.stringify([problem.message, problem]);
  if (told !== shownProblem) {
    shownProblem = told;
    showProblem(byId('design-problem'), problem);
    byId('design-mend').hidden = !problem?.status && !problem?.line;
  }
}

// The rules are compiled once a change has been shown, which would otherwise wait for that.
async function check(outline) {
  const found = outline === design.outline && await get('design/check', {design: design.name}).catch(() => null);
  if (found && outline === design.outline && !document.body.classList.contains('broken')) {
    design.fault = found.fault;
    report(found.fault);
  }
}

// The server holds its answer back while the design is as the page knows it. Only the latest watch goes on.
async function watch() {
  watching?.abort();
  watching = new AbortController();
  const {signal} = watching;
  let broken = false;
  while (!signal.aborted) {
    const known = broken ? '' : design.outline?.revision ?? '';
    const {outline, problem = null} = await get('design', {design: design.name, known}, signal)
      .then(outline => ({outline}), problem => ({problem}));
    if (!signal.aborted) {
      const moved = outline && outline.revision !== design.outline?.revision;
      const mended = broken && outline;
      broken = problem !== null;
      document.body.classList.toggle('broken', broken);
      report(problem ?? design.fault);
      if (moved) {
        design.outline = outline;
        document.body.classList.toggle('tiles-only', !outline.rules);
        announce();
      }
      if (moved || mended) {
        setTimeout(check, CHECK_MS, design.outline);
      }
      if (moved || mended || problem?.status) {
        lookers.forEach(listener => listener(mended));
      }
    }
    await pause(problem ? WATCH_BROKEN_MS : 0);
  }
}

// Nothing is asked while the page cannot be seen.
async function pause(ms) {
  await new Promise(resolve => setTimeout(resolve, ms));
  if (document.hidden) {
    await new Promise(resolve => document.addEventListener('visibilitychange', resolve, {once: true}));
  }
}

export async function startWatching() {
  chooser.addEventListener('change', visit);
  for (;;) {
    // The watch on the design says so if the studio has stopped.
    await listFiles().catch(() => null);
    await pause(LIST_MS);
  }
}
