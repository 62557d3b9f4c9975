/** The address of a function's lesson, from the root of the site. */
export function lessonPath(assignment: string, name: string): string {
  return `${assignment}/${name.toLowerCase().replaceAll("_", "-")}/`;
}
