/** A map of game-icons.net names, which the build turns into a map of SVG paths. */
declare module '*.json?glyphs' {
  const paths: Record<string, string>;
  export default paths;
}
