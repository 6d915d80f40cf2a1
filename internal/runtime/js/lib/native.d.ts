/** The helpers, written in Go, that each file here is given. */
interface Native {
  builtin(module: string, name: string): any;
  encode(text: string, encoding: string): ArrayBuffer;
  decode(bytes: Uint8Array, encoding: string): string;
  digest(algorithm: string, parts: (string | Uint8Array)[], hmacKey?: Uint8Array): ArrayBuffer;
  seal(key: Uint8Array, nonce: Uint8Array, text: Uint8Array, additionalData: Uint8Array): ArrayBuffer;
}
