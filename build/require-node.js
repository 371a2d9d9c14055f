// Runs before the build, which is TypeScript. npm goes on without the package's own Node if it cannot be installed.
if (!process.features.typescript) {
  console.error(
    `Building Liber Gregis needs Node 24 (or 22.18 and later), and this is ${process.version}. The Node that comes with it was not installed: there is none for Windows on Arm, and it needs install scripts to be allowed. Upgrade Node and install again.`,
  );
  process.exit(1);
}
