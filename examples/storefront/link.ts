// This shop has no accounts: whoever has an order's link, `/orders/ID/KEY`, counts as its buyer.
// The id is a hash of the random key. So staff, who see every id, cannot act as a buyer.

/** The part of a path that names an order. */
export interface OrderLink {
  id: string;
  link: string;
}

/** Such as `3e86-6104-9f2a-41bc`, which is short enough to read out. */
async function idOf(key: string): Promise<string> {
  const hash = new DataView(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(key)));
  return [0, 2, 4, 6].map((at) => hash.getUint16(at).toString(16).padStart(4, '0')).join('-');
}

export async function newLink(): Promise<OrderLink> {
  const key = crypto.randomUUID();
  const id = await idOf(key);
  return { id, link: `/orders/${id}/${key}` };
}

/** The link that a path begins with, or `null` if it has none or the key is wrong. */
export async function linkIn(path: string): Promise<OrderLink | null> {
  const [link, id, key] = /^\/orders\/([\w-]+)\/([\w-]+)/.exec(path) ?? [];
  return link && key && id === (await idOf(key)) ? { id, link } : null;
}

/** Has the browser remember its latest order, so that the front page can lead back to it. */
export function rememberLink(response: Response, link: string): Response {
  response.headers.append('set-cookie', `order=${link}; Path=/; HttpOnly; SameSite=Lax`);
  return response;
}

export const rememberedLink = ({ headers }: Request): Promise<OrderLink | null> =>
  linkIn(/(?:^|; )order=([^;]*)/.exec(headers.get('cookie') ?? '')?.[1] ?? '');
