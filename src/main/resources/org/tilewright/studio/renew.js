// @ts-check
// Changes a drawing as little as it can, so that a move costs the browser no more on a full table than on an empty one.

/** @type {WeakMap<Element, string>} what each part was made from */
const sources = new WeakMap();

/**
 * Gives a parent these parts, leaving in place those that it has already.
 * @param {Element} parent
 * @param {Element[]} parts
 */
export function renew(parent, parts) {
  const wanted = parts.map(part => ({part, source: part.outerHTML}));
  const stays = new Set(wanted.map(({source}) => source));
  for (const old of [...parent.children]) {
    if (!stays.has(sources.get(old) ?? '')) {
      old.remove();
    }
  }
  let next = parent.firstElementChild;
  for (const {part, source} of wanted) {
    if (next && sources.get(next) === source) {
      next = next.nextElementSibling;
    } else {
      sources.set(part, source);
      parent.insertBefore(part, next);
    }
  }
  while (next) {
    const gone = next;
    next = next.nextElementSibling;
    gone.remove();
  }
}
