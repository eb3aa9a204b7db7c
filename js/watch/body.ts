/**
 * The text of a response, or `undefined` if its body is missing, locked, not made of bytes, or longer than
 * `limit`. It rejects only if the body's stream fails, as when the connection drops.
 */
export async function readText(
  response: Response,
  limit: number,
  signal: AbortSignal,
): Promise<string | undefined> {
  const decoder = new TextDecoder();
  let text = '';
  let room = limit;
  let reading: Promise<ReadableStreamReadResult<Uint8Array>> | undefined;
  try {
    const reader = (response.body as ReadableStream<Uint8Array>).getReader();
    // A custom `fetch` may ignore the signal.
    while (room >= 0 && !signal.aborted) {
      reading = reader.read();
      const { done, value } = await reading;
      text += decoder.decode(value, { stream: !done });
      if (done) return text;
      // An empty piece counts too, or an endless run of them would never let the page draw.
      room -= value.byteLength || 1;
    }
  } catch {
    // This rejects again if it was the stream that failed, and not what we did with its contents.
    await reading;
  }
}
