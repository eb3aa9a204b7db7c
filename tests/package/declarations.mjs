// Asks the compiler about declaration files.
import { relative } from 'node:path';
import { isTypeNode } from 'typescript/ast/is';
import { API, TypeFlags } from 'typescript/sync';
import { root } from '../../scripts/run.mjs';

const OPTIONS = { strict: true, types: ['node'] };

function withProgram(files, ask) {
  const api = new API({ cwd: root });
  try {
    const program = api.createProgram(files, OPTIONS);
    return ask(program, program.getProject().checker);
  } finally {
    api.close();
  }
}

/** For each of `files`, the names that it exports. */
export const exportsOf = (files) =>
  withProgram(files, (program, checker) =>
    files.map((file) =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
        .map(({ name }) => name),
    ),
  );

/** Each type written in `files` that comes to `any`, by whatever spelling. One that cannot be resolved does too. */
export const anyTypesIn = (files) =>
  withProgram(files, (program, checker) =>
    files.flatMap((file) => {
      const nodes = [];
      program.getSourceFile(file).forEachChild(function collect(node) {
        if (isTypeNode(node)) nodes.push(node);
        node.forEachChild(collect);
      });
      const types = nodes.length > 0 ? checker.getTypeAtLocation(nodes) : [];
      return nodes
        .filter((_, at) => types[at].flags & TypeFlags.Any)
        .map((node) => `${relative(root, file)}: ${node.getText()}`);
    }),
  );

/** The numbers of the lines of `file` that do not type-check. */
export const wrongLinesIn = (file) =>
  withProgram([file], (program) => {
    const { text } = program.getSourceFile(file);
    return program.getSemanticDiagnostics(file).map(({ pos }) => text.slice(0, pos).split('\n').length);
  });
