// For the type checker: what Emscripten provides, and what browsers have that its own library lacks.

interface FileStatus {
  mode: number;
  size: number;
  mtime: Date;
}

interface Files {
  analyzePath(path: string): {exists: boolean};
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  stat(path: string): FileStatus;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Program {
  FS: Files;
  GL: {createContext(canvas: HTMLElement, wishes: object): number; makeContextCurrent(context: number): void};
  HEAPU8: Uint8Array;
  stackRestore(top: number): void;
  stackSave(): number;
}

interface ProgramSetup {
  ask(name: string, bytes: Uint8Array): Uint8Array;
  instantiateWasm(imports: any, receive: (instance: WebAssembly.Instance, code: WebAssembly.Module) => void): void;
}

declare function createProgram(setup: ProgramSetup): Promise<Program>;

// Only bridge.js has these.
declare function addToLibrary(functions: object): void;
declare const Module: ProgramSetup & {lastAnswer: Uint8Array};
declare const HEAPU8: Uint8Array;
declare function UTF8ToString(address: number): string;
declare function stackSave(): number;
declare function stackRestore(top: number): void;

// Only worker.js has this.
declare function importScripts(address: string): void;

declare namespace WebAssembly {
  const Suspending: new (wait: () => Promise<void>) => Function;
  const promising: (start: Function) => () => Promise<void>;
}

interface FileSystemHandle {
  requestPermission(wish: {mode: "readwrite"}): Promise<string>;
}

interface FileSystemFileHandle {
  createWritable(): Promise<{write(bytes: Uint8Array): Promise<void>; close(): Promise<void>}>;
}

interface FileSystemDirectoryHandle {
  values(): AsyncIterable<FileSystemHandle>;
}

interface DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

interface Window {
  CompressionStream: new (format: string) => GenericTransformStream;
  DecompressionStream: new (format: string) => GenericTransformStream;
  showDirectoryPicker?(wishes: object): Promise<FileSystemDirectoryHandle>;
  showOpenFilePicker?(wishes: object): Promise<FileSystemFileHandle[]>;
  showSaveFilePicker?(wishes: object): Promise<FileSystemFileHandle>;
  /** For tests and the benchmark. */
  chicane: object;
}
