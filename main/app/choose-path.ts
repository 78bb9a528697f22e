import { dialog, type BrowserWindow, type OpenDialogOptions } from 'electron';

/** The file or folder that the player picks, or nothing if they cancel. */
export async function choosePath(
  window: BrowserWindow,
  options: OpenDialogOptions,
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, options);
  return filePaths[0];
}
