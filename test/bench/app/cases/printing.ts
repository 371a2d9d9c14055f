export const cases = () => ({
  'printing.text': { order: { kind: 'report' }, markup: 'Markdown' },
  'printing.tableText': {
    table: { columns: [{ heading: 'Item' }], rows: Array.from({ length: 200 }, (_, row) => [`Rope ${row}`]) },
    markup: 'Markdown',
  },
  'printing.secrets': undefined,
  'printing.visStocks': undefined,
  'printing.reportYears': undefined,
  'printing.warmUp': undefined,
});
