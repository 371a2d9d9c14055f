export const cases = () => ({
  'covenant.status': undefined,
  'covenant.known': undefined,
  'covenant.progress': 'a ticket',
  'covenant.cancel': 'a ticket',
  'covenant.backups': undefined,
  'covenant.everyBackup': undefined,
  'covenant.changeSettings': { weighPacks: true },
});
