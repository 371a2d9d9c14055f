/** Searches and sorts the handout, which is whole without it. */
export const PAGE_SCRIPT = `
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const fold = (text) => text.toLowerCase().normalize('NFKD').replace(/[\\u0300-\\u036f]/g, '').replace(/æ/g, 'ae');
const collator = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

const search = document.querySelector('input');
const folds = all('details').map((details) => [details, details.open]);
const LINES = 'tbody tr, li, .part > p, dl > div';
let lines;
search.hidden = false;
search.addEventListener('input', () => {
  lines = lines || all('.part').flatMap((part) => {
    const title = all('h3', part).map((heading) => heading.textContent).join();
    return all(LINES, part).map((line) => [line, fold(title + ' ' + [...line.childNodes].map((cell) => cell.textContent).join(' '))]);
  });
  const words = fold(search.value).split(/\\s+/).filter(Boolean);
  const searching = words.length > 0;
  for (const [line, text] of lines) line.hidden = !words.every((word) => text.includes(word));
  for (const group of all('.part, details, section')) group.hidden = all(LINES, group).every((line) => line.hidden);
  for (const foot of all('tfoot')) foot.hidden = searching;
  for (const [details, open] of folds) details.open = searching || open;
  const found = lines.filter(([line]) => !line.hidden).length;
  document.querySelector('[role=status]').textContent = searching ? (found || 'Nothing') + ' found' : '';
  if (searching) scrollTo(0, Math.min(scrollY, document.querySelector('header').offsetHeight));
});

for (const heading of all('thead th')) {
  const table = heading.closest('table');
  const numeric = heading.className === 'n';
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  heading.append(button);
  button.addEventListener('click', () => {
    const before = heading.getAttribute('aria-sort');
    const ascending = before ? before === 'descending' : !numeric;
    for (const other of all('thead th', table)) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', ascending ? 'ascending' : 'descending');
    const keyed = all('tbody tr', table).map((row) => {
      const { dataset, textContent } = row.cells[heading.cellIndex];
      return [row, dataset.value || numeric ? Number(dataset.value || textContent) || 0 : textContent];
    });
    keyed.sort(([, a], [, b]) => (ascending ? 1 : -1) * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(a, b)));
    for (const [row] of keyed) table.tBodies[0].append(row);
  });
}

addEventListener('beforeprint', () => {
  for (const [details] of folds) details.open = true;
});
`;
