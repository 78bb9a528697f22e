import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import type { Bridge } from '#shared/ipc/contract.ts';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke('call', name, input),
  callForJson: (name, input) => ipcRenderer.invoke('callForJson', name, input),
  listen(name, listener) {
    const relay = (_event: IpcRendererEvent, notice: Parameters<typeof listener>[0]): void =>
      listener(notice);
    ipcRenderer.on(`notice:${name}`, relay);
    return () => void ipcRenderer.off(`notice:${name}`, relay);
  },
};

contextBridge.exposeInMainWorld('mathom', bridge);
