// The Print screen: the pages as they will be printed, and the download.

import {get, latestOnly, url} from './api.js';
import {notify, once, settled} from './controls.js';
import {design} from './design.js';
import {byId, fields, fill, html, onSubmit, option} from './dom.js';
import {download} from './download.js';
import {remember} from './memory.js';

const MOST_PREVIEWS = 60;
const TYPING_MS = 250;

const form = byId('print-form');
const button = byId('print-download');
const restore = remember(form);
const latest = latestOnly(byId('print-problem'));
const latestDownload = latestOnly(byId('print-problem'));

export function showDesign() {
  latest(get('print/parts', {design: design.name}), parts => {
    fill(form.elements.part, parts.map(({id, label}) => option(id, label)));
    restore();
    showPages();
  });
}

// What does not bear on the part is put away, and so is not sent.
function showRows() {
  const {part, preset} = form.elements;
  const wanted = [part.value, design.outline.shape, part.value === 'png' && preset.value && 'preset'];
  const names = list => wanted.some(word => list?.split(' ').includes(word));
  for (const row of form.querySelectorAll('[data-for], [data-not]')) {
    row.hidden = row.control.disabled = row.dataset.for ? !names(row.dataset.for) : names(row.dataset.not);
  }
}

function showPages() {
  showRows();
  // The revision makes the address of a page new when the design is, so that the browser draws it again.
  const job = {...fields(form), design: design.name, revision: design.outline.revision};
  latest(get('print', job), ({pages, format, summary, warnings}) => {
    button.textContent = `Download as ${format}`;
    fill(byId('print-notes'),
      html('h1', {}, design.outline.name, pages > 0 && `: ${pages} ${pages === 1 ? 'page' : 'pages'}`),
      summary.map(line => html('p', {class: 'quiet'}, line)),
      pages > MOST_PREVIEWS && html('p', {class: 'quiet'}, `The first ${MOST_PREVIEWS} are shown. The download has all.`),
      warnings.map(line => html('p', {class: 'warning'}, line)));
    fill(byId('pages'), Array.from({length: Math.min(pages, MOST_PREVIEWS)}, (unused, page) => {
      const address = url('print/page', {...job, page});
      return html('a', {href: address, target: '_blank'},
        html('img', {loading: 'lazy', src: address, alt: `Page ${page + 1}`}));
    }));
  }, () => [byId('print-notes'), byId('pages')].forEach(part => fill(part)));
}

const showSoon = settled(TYPING_MS, showPages);
form.addEventListener('input', showSoon);
form.addEventListener('change', ({target}) => {
  if (target.matches('select')) {
    showRows();
    showSoon();
  }
});
onSubmit(form, showPages);
button.addEventListener('click', () => once(button, () =>
  latestDownload(download('print/download', {...fields(form), design: design.name}), name => notify(`Downloaded ${name}`))));
