/**
 * Breaks our own plain prose at spaces. Users' text needs a library that knows each character's
 * width, but that takes a third as long to load as Node takes to start.
 */
export function wrapProse(paragraph: string, columns: number): string {
  return paragraph.replace(new RegExp(`(.{1,${columns}})(?: |$)`, 'g'), '$1\n').trimEnd();
}
