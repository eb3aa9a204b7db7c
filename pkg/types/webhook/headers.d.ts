/** A `Headers`, or a plain object with names in any letter case, such as Node's `request.headers`. */
export type HeaderSource = Headers | Readonly<Record<string, string | readonly string[] | undefined>>;
