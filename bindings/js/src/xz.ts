// The build bundles this file with its library, so that the package has no dependency.
import { XzReadableStream } from "xz-decompress";

/** @internal */
export function unxz(packed: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  return new Response(new XzReadableStream(new Blob([packed]).stream())).arrayBuffer();
}
