// scripts/web copies the `fzstd` package here.

export function decompress(packed: Uint8Array): Uint8Array<ArrayBuffer>;
