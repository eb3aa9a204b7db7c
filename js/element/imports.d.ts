// The imports that scripts/build/panel.mjs provides.

/** A style sheet, as minified text. */
declare module '*.css' {
  const css: string;
  export default css;
}

/** A translation's texts without their names, in the order of the English ones. */
declare module '*?texts' {
  const texts: string[];
  export default texts;
}
