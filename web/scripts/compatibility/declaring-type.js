import ts from 'typescript';

/** @typedef {{ program: ts.Program | null, getSymbolAtLocation(node: object): ts.Symbol | undefined }} Services */

/**
 * The name of the browser's type that declares a member, such as `URLSearchParams` for `size`.
 * It is null if the member is our own or a library's, and undefined if no type is known.
 * @param {Services | undefined} services
 * @param {object} property The name after the dot.
 * @returns {string | null | undefined}
 */
export function declaringType(services, property) {
  if (!services?.program) return undefined;
  const [declaration] = services.getSymbolAtLocation(property)?.declarations ?? [];
  if (!declaration) return undefined;
  if (!services.program.isSourceFileDefaultLibrary(declaration.getSourceFile())) return null;
  return ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : undefined;
}
