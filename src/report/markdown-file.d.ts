/** The bundler takes a Markdown file in as text. */
declare module '*.md' {
  const text: string;
  export default text;
}
