import { ipcRenderer, webUtils } from 'electron';

// Only a preload script can learn where a dropped file is. It offers the page nothing.
addEventListener('drop', ({ dataTransfer }) => {
  const paths = [...(dataTransfer?.files ?? [])].map((file) => webUtils.getPathForFile(file));
  const covenant = paths.find((path) => /\.covenant$/i.test(path));
  if (covenant) ipcRenderer.send('dropped', covenant);
});
