import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import {
  type Block,
  type Cell,
  type Document,
  richCell,
  type Table,
  type TableColumn,
  withoutTicks,
} from '#shared/documents/document.ts';
import { PAGE_SCRIPT } from './page-script.ts';
import { PAGE_STYLE } from './page-style.ts';

type Html = ReturnType<typeof html>;

const alignment = (column?: TableColumn): Html | '' => (column?.kind === 'figure' ? raw(' class="n"') : '');

function rowOf(cells: Cell[], columns: TableColumn[]): Html {
  const written = cells.map(richCell).map(({ text, aside, value }, index) => {
    const content = html`${text}${aside && html` <small>${aside}</small>`}`;
    const sorts = value !== undefined && String(value) !== text && html` data-value="${value}"`;
    return index === 0
      ? html`<th scope="row"${sorts}>${content}</th>`
      : html`<td${alignment(columns[index])}${sorts}>${content}</td>`;
  });
  return html`<tr>${written}</tr>\n`;
}

function tableOf({ title, columns, rows, totals }: Table): Html {
  const headings = columns.map((column) => html`<th scope="col"${alignment(column)}>${column.heading}</th>`);
  const foot = totals && html`<tfoot>${totals.map((cells) => rowOf(cells, columns))}</tfoot>`;
  return html`<div class="part"><h3>${title}</h3><div class="wide" role="group" aria-label="${title}" tabindex="0"><table>
<thead><tr>${headings}</tr></thead><tbody>\n${rows.map((cells) => rowOf(cells, columns))}</tbody>${foot}</table></div></div>\n`;
}

function blockOf(block: Block): Html | '' {
  switch (block.type) {
    case 'table':
      return tableOf(withoutTicks(block));
    case 'paragraph':
    case 'tally':
      return html`<div class="part">${block.title && html`<h3>${block.title}</h3>`}<p>${block.text}</p></div>\n`;
    case 'facts':
      return html`<dl class="part">${block.facts.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>\n`;
    case 'list':
      return html`<div class="part"><h3>${block.title}</h3><ul>${block.lines.map((line) => html`<li>${line}</li>`)}</ul></div>\n`;
    case 'fold':
      return html`<details${block.open && raw(' open')}><summary>${block.title}</summary>${block.blocks.map(blockOf)}</details>\n`;
    case 'ruled':
      return '';
  }
}

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** One file that loads nothing. For the app's own preview it has no script, and its style has the app's nonce. */
export function documentAsHtml({ above, title, edition, sections }: Document, previewNonce?: string): string {
  const policy = `default-src 'none'; style-src ${hashOf(PAGE_STYLE)}; script-src ${hashOf(PAGE_SCRIPT)}; base-uri 'none'; form-action 'none'`;
  const idOf = (heading: string): string => heading.toLowerCase();
  const isPreview = previewNonce !== undefined;
  return String(html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>${title}, ${edition}</title>
<style${isPreview && html` nonce="${previewNonce}"`}>${raw(PAGE_STYLE)}</style></head>
<body><header><p>${above} · ${edition}</p><h1>${title}</h1></header>
<nav aria-label="Sections"><div>${sections.map((section) => html`<a href="#${idOf(section.title)}">${section.title}</a>`)}</div>
<input type="search" aria-label="Search" placeholder="Search" hidden></nav>
<main><p role="status"></p>
${sections.map(
  (section) =>
    html`<section id="${idOf(section.title)}"><h2>${section.title}</h2>\n${section.blocks.map(blockOf)}</section>\n`,
)}</main>
${!isPreview && html`<script>${raw(PAGE_SCRIPT)}</script>`}</body></html>
`);
}
