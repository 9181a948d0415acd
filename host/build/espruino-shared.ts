// Leaves the games' common functions out of a bundle, which calls them in the part that holds them all.
import { readFileSync } from 'node:fs';
import { type PluginObj, types } from '@babel/core';
import type { Plugin } from 'esbuild';
import { open as sharedFunctions } from '../../firmware/modules/common/shared.ts';

/** The variable in which a game's entry keeps that part. */
export const SHARED = 'sharedPart';

/** Turns each shared function into an import, for `callShared` to find. */
export const leaveOutShared: Plugin = {
  name: 'leave-out-shared',
  setup({ onLoad, onResolve }): void {
    onResolve({ filter: new RegExp(`^${SHARED}$`) }, () => ({ external: true, sideEffects: false }));
    onLoad({ filter: /firmware[\\/]modules[\\/]common[\\/][\w-]+\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replace(/^export function (\w+)/gm, (declaration, name) =>
        name in sharedFunctions ? `export { ${name} } from '${SHARED}'; function ${name}` : declaration,
      ),
    }));
  },
};

export function callShared(): PluginObj {
  return {
    visitor: {
      ImportDeclaration(declaration): void {
        for (const specifier of declaration.node.specifiers as types.ImportSpecifier[]) {
          for (const use of declaration.scope.getBinding(specifier.local.name)?.referencePaths ?? []) {
            if (use.parentPath?.isObjectProperty()) use.parentPath.node.shorthand = false;
            use.replaceWith(types.memberExpression(types.identifier(SHARED), types.cloneNode(specifier.imported)));
          }
        }
        declaration.remove();
      },
    },
  };
}
