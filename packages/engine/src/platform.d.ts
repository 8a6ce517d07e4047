// The engine has neither Node's types nor the DOM's. These are all that it asks of either.

declare class TextDecoder {
  constructor(encoding: string, options: { fatal: boolean });
  decode(bytes: Uint8Array): string;
}

declare class URLSearchParams {
  constructor(query: string);
  get(name: string): string | null;
}
