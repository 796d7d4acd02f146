/** The closing section of a command's help. */
export function examples(...commandLines: string[]): string {
  return `\nExamples:\n${commandLines.map((line) => `  shut-the-box ${line}`).join("\n")}`;
}
