/** The handout's style. It keeps to what old phones know, and to the fonts that they have. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; --paper: #f7f2e8; --ink: #26211c; --muted: #665d4d; --rule: #e0d7c3; --edge: #b9ad94; --field: #fffdf8; --rubric: #92281a; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #1e1b17; --ink: #ede6d7; --muted: #b3a892; --rule: #3a342b; --edge: #6a6050; --field: #2c2721; --rubric: #ec9b88; }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 6rem; -webkit-text-size-adjust: 100%; }
body { max-width: 54rem; margin: 0 auto; padding: 0 1rem 3rem; font: 15px/1.4 system-ui, sans-serif; color: var(--ink); background: var(--paper); overflow-wrap: break-word; }
h1, h2, h3, summary, dd { font-family: "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif; font-weight: 400; line-height: 1.15; }
header { padding: 1.5rem 0 0.6rem; border-bottom: 3px double var(--ink); }
header p { margin: 0; font-size: 0.75rem; letter-spacing: 0.06em; text-transform: uppercase; color: var(--muted); }
h1 { margin: 0.2rem 0 0; font-size: 2.4rem; }
h2 { margin: 2.2rem 0 0.4rem; font-size: 1.75rem; color: var(--rubric); }
h3 { margin: 1.3rem 0 0.2rem; font-size: 1.2rem; }
p, ul { margin: 0.4rem 0; }
ul { padding-left: 1.1rem; }
li { margin: 0.25rem 0; }
nav { position: sticky; top: 0; z-index: 2; display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: center; background: var(--paper); border-bottom: 1px solid var(--edge); }
nav div { display: flex; flex: 1 1 20rem; flex-wrap: wrap; gap: 0 0.5rem; justify-content: space-between; }
nav a { padding: 0.6rem 0; font-size: 0.85rem; color: var(--rubric); text-decoration: none; }
nav a:hover { text-decoration: underline; }
input { flex: 1 1 14rem; margin: 0.25rem 0 0.4rem; padding: 0.3rem 0.6rem; font: inherit; font-size: 16px; color: inherit; background: var(--field); border: 1px solid var(--edge); border-radius: 6px; }
[role="status"], small, dt, thead th { color: var(--muted); }
dl { display: flex; flex-wrap: wrap; gap: 0.5rem 1.75rem; margin: 0.6rem 0; }
dt, small, thead th { font-size: 0.8rem; }
dd { margin: 0; font-size: 1.3rem; }
small { display: block; line-height: 17px; }
.wide { overflow-x: auto; }
table { width: 100%; border-spacing: 0; font-size: 14px; line-height: 20px; }
th, td { padding: 6px 5px; font-weight: 400; text-align: left; vertical-align: top; border-bottom: 1px solid var(--rule); }
th:first-child { position: sticky; left: 0; padding-left: 0; background: var(--paper); }
tr > :last-child { padding-right: 0; }
thead th { vertical-align: bottom; border-color: var(--edge); }
tfoot th, tfoot td { font-weight: 600; }
.n { text-align: right; font-variant-numeric: tabular-nums; }
td.n { white-space: nowrap; }
.n + :not(.n) { padding-left: 0.8rem; }
th button { min-width: 24px; min-height: 24px; padding: 0; font: inherit; color: inherit; text-align: inherit; background: none; border: 0; cursor: pointer; text-decoration: underline dotted; text-underline-offset: 3px; }
[aria-sort] { color: var(--ink); }
[aria-sort="ascending"] button::after { content: "\\a0↑"; }
[aria-sort="descending"] button::after { content: "\\a0↓"; }
details { border-bottom: 1px solid var(--rule); }
details h3 { margin-top: 0.4rem; font-size: 1.05rem; font-style: italic; }
summary { padding: 0.5rem 0; font-size: 1.2rem; cursor: pointer; }
@media print {
  :root { --paper: #fff; --ink: #000; --muted: #000; --rubric: #000; --rule: #999; --edge: #000; }
  @page { margin: 16mm; @bottom-right { content: "Page " counter(page) " of " counter(pages); font: italic 10pt serif; } }
  body { max-width: none; padding: 0; }
  body, table, small, dt, thead th, header p { font-size: 10pt; }
  nav { display: none; }
  h2, h3, summary { break-after: avoid; }
  tr, li { break-inside: avoid; }
  th, td { padding-block: 1.5pt; }
  th button { min-height: 0; text-decoration: none; }
  tfoot { display: table-row-group; }
  small { display: inline; font-style: italic; }
  .wide { overflow: visible; }
  ::details-content { content-visibility: visible; }
}
`;
