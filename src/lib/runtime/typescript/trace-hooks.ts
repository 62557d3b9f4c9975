/** Adds the calls through which a `Tracer` follows a script, where Python would report a line. */

import type { AnyNode, Function as FunctionNode, Pattern } from "acorn";
import { fullAncestor } from "acorn-walk";
import type MagicString from "magic-string";

const HOLDS_A_LIST = /^(BlockStatement|SwitchCase|ExportNamedDeclaration)$/;
const IS_A_STEP = /^(?!Block|Empty)\w+Statement$|^VariableDeclaration$/;

const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /Function/.test(node.type);

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === "Property" ? part.value : part),
      );
    case "AssignmentPattern":
      return namesIn(pattern.left);
    case "RestElement":
      return namesIn(pattern.argument);
    default:
      return [];
  }
}

/** The variables that can be read from inside this node, and not from outside it. */
function declaredBy(node: AnyNode): string[] {
  const declared = (part?: AnyNode | null): string[] =>
    part?.type === "VariableDeclaration"
      ? part.declarations.flatMap(({ id }) => namesIn(id))
      : [];
  if (isFunction(node)) return node.params.flatMap(namesIn);
  switch (node.type) {
    case "BlockStatement":
      return node.body.flatMap(declared);
    case "SwitchCase":
      return node.consequent.flatMap(declared);
    case "ForStatement":
      return declared(node.init);
    case "ForInStatement":
    case "ForOfStatement":
      return declared(node.left);
    case "CatchClause":
      return namesIn(node.param ?? null);
    default:
      return [];
  }
}

/** Code for a reader of each variable of the innermost function. */
function readers(around: AnyNode[]): string {
  const scopes = around.slice(Math.max(0, around.findLastIndex(isFunction)));
  const names = new Set(scopes.flatMap(declaredBy));
  return `[${[...names].map((name) => `["${name}",()=>${name}]`)}]`;
}

function nameOf(node: FunctionNode, parent?: AnyNode): string {
  const id =
    node.id ??
    (parent?.type === "VariableDeclarator" ? parent.id : undefined) ??
    (parent && "key" in parent ? parent.key : undefined);
  return id?.type === "Identifier" ? id.name : "a function with no name";
}

/** A statement, and not the declaration in a loop's head or the loop after a label. */
function isAStep(node: AnyNode, parent?: AnyNode): boolean {
  if (!IS_A_STEP.test(node.type) || parent?.type === "LabeledStatement")
    return false;
  const inHead = parent?.type.startsWith("For") && "body" in parent;
  return !inHead || (parent as { body: AnyNode }).body === node;
}

export function addTraceHooks(statement: AnyNode, code: MagicString): void {
  const wrap = (node: AnyNode, before: string, after: string): void =>
    void code.prependRight(node.start, before).appendLeft(node.end, after);

  fullAncestor(statement, (node, _, path) => {
    const around = path.slice(0, -1) as AnyNode[];
    const parent = around.at(-1);
    const line = node.loc?.start.line;
    const again = `__tracer.again(${line})`;

    if (isFunction(node) && node.body.type === "BlockStatement") {
      const name = nameOf(node, parent);
      code.appendLeft(
        node.body.start + 1,
        `__tracer.enter("${name}",${line},${readers([node])});try{`,
      );
      code.prependRight(
        node.body.end - 1,
        ";__tracer.returns()}finally{__tracer.leave()}",
      );
    } else if (node.type === "ReturnStatement") {
      if (node.argument) wrap(node.argument, " __tracer.returns((", "))");
      else code.appendLeft(node.start + "return".length, " __tracer.returns()");
    } else if (node.type === "ForOfStatement" && !node.await) {
      wrap(node.right, ` __tracer.each(${line},(`, "))");
    } else if (node.type === "ForStatement" && node.update) {
      wrap(node.update, `${again},`, "");
    } else if (node.type === "WhileStatement") {
      wrap(node.test, `__tracer.line(${line},${readers(around)}),`, "");
      return;
    }

    if (!isAStep(node, parent)) return;
    const hook = `__tracer.line(${line},${readers(around)})`;
    if (node.type === "ExpressionStatement") wrap(node, `${hook},`, "");
    else if (!parent || HOLDS_A_LIST.test(parent.type))
      wrap(node, `;${hook};`, "");
    else wrap(node, `{${hook};`, "}");
  });
}
