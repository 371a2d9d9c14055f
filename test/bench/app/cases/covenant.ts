export const cases = () => ({
  'covenant.status': undefined,
  'covenant.known': undefined,
  'covenant.backups': undefined,
  'covenant.everyBackup': undefined,
  'covenant.changeSettings': { weighPacks: true },
});
