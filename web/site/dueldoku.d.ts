// The types of the module that Emscripten writes from entry.cpp and the link options in site.cmake.

export default function startEngine(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
  onProgress(progress: string): void;
}): Promise<{
  HEAPU8: Uint8Array;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _dueldokuReply(request: number): number;
  _free(address: number): void;
}>;
