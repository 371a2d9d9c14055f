// Builds after `npm install`. Plain JavaScript, since the Node that runs TypeScript may not be here yet.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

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
