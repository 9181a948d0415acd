// Babel plugins that suit a bundle to an interpreter with no compile step.
import { type NodePath, type PluginObj, template, types } from '@babel/core';

type Binding = NodePath['scope']['bindings'][string];

/** Espruino does not hoist function declarations. */
export function hoistFunctions(): PluginObj {
  return {
    visitor: {
      Block: {
        exit({ node }): void {
          const isFunction = (statement: types.Statement): boolean => types.isFunctionDeclaration(statement);
          node.body = [...node.body.filter(isFunction), ...node.body.filter((statement) => !isFunction(statement))];
        },
      },
    },
  };
}

/** A named constant costs Espruino a variable, and a walk through the scope at every use. */
export function inlineConstants(): PluginObj {
  return {
    visitor: {
      Program(program): void {
        for (const binding of Object.values(program.scope.bindings)) {
          const { path } = binding;
          if (!binding.constant || !path.isVariableDeclarator() || !path.get('id').isIdentifier()) continue;
          const init = path.get('init');
          const { confident, value } = init.node ? init.evaluate() : { confident: false, value: undefined };
          const small = typeof value === 'number' || (typeof value === 'string' && value.length <= 4);
          if (!confident || !(small || (typeof value === 'string' && binding.references === 1))) continue;
          for (const use of binding.referencePaths) {
            if (use.parentPath?.isObjectProperty()) use.parentPath.node.shorthand = false;
            use.replaceWith(types.valueToNode(value));
          }
          path.remove();
        }
      },
    },
  };
}

/** Frees the functions that only a bundle's start calls, once it is over. */
export function dropStartUpFunctions(): PluginObj {
  function onlyAtStart(binding: Binding | undefined): boolean {
    const [use, ...others] = binding?.referencePaths ?? [];
    if (!binding?.path.isFunctionDeclaration() || !use || others.length || use.key !== 'callee') return false;
    const caller = use.getFunctionParent();
    if (!caller) return true;
    const name = caller.isFunctionDeclaration() && caller.parentPath.isProgram() && caller.node.id?.name;
    return !!name && onlyAtStart(binding.scope.getBinding(name));
  }
  return {
    visitor: {
      Program(program): void {
        for (const [name, binding] of Object.entries(program.scope.bindings)) {
          if (onlyAtStart(binding)) program.node.body.push(template.statement.ast(`${name} = 0`));
        }
      },
    },
  };
}

/** In the global scope, which is the shell's, Espruino can delete their names too. The minifier would refuse that. */
export function deleteStartUpNames(minified: string): string {
  return minified.replace(/(?:,[\w$]+=0)+;$/, (dropped) => dropped.replace(/([\w$]+)=0/g, 'delete $1'));
}
