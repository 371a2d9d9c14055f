export async function cases({ call, after }) {
  const note = { text: 'It rained', secret: false };
  await call('chronicle.saveNote', note);
  const { id } = (await call('chronicle.page', {})).seasons[0].lines.at(-1);
  await call('covenant.undo');
  return {
    'overview.read': undefined,
    'chronicle.page': {},
    'chronicle.dead': undefined,
    'chronicle.saveNote': note,
    'chronicle.removeNote': after(['chronicle.saveNote', note], () => ({ id })),
  };
}
