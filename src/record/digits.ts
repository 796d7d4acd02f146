/** Text with the digits of Japanese, Arabic and Persian keyboards written as 0 to 9. */
export function plainDigits(typed: string): string {
  // Both Arabic sets of digits end their codes in 0 to 9.
  return typed.normalize("NFKC").replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}
