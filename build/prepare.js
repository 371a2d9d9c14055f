// Builds after `npm install`. Plain JavaScript, since the Node that runs TypeScript may not be here yet.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// What fails has said why, so no stack is added.
const run = (command) => process.exit(spawnSync(command, { stdio: 'inherit', shell: true }).status ?? 1);

// For a global install from a git URL, npm prepares its clone without installing anything in it.
const bareClone = process.env.npm_config_global === 'true' && !existsSync('node_modules/vite');

if (!bareClone) run('npm run -s build');
// Installing runs this script again, which then builds.
else if (process.env.npm_config_install_links === 'true')
  run('npm ci --global=false --prefix=. --include=dev');
else {
  console.error('Add --install-links: without it, npm installs only a link to a clone that it then deletes.');
  process.exit(1);
}
