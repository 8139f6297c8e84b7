// A translator swaps each text node for a <font>. React then updates, removes or inserts before a
// node that has left the page. It rewrites an element's only child whole, which is always safe.
import ts from 'typescript';

const TEXT_TYPES = ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike;

const isBlank = (node) =>
  (node.type === 'JSXText' && !node.value.trim()) || node.expression?.type === 'JSXEmptyExpression';
const isFixedText = (node) => node.type === 'JSXText' || node.expression?.type === 'Literal';
const isSpace = (node) => node.expression?.value === ' ';

export default {
  meta: {
    type: 'problem',
    messages: {
      bare: 'Text beside other children goes stale on a translated page. Make it one string, give it an element, or pass it through ownText().',
    },
  },
  create(context) {
    const { getTypeAtLocation } = context.sourceCode.parserServices;

    function mayBeText({ expression }) {
      if (!expression || expression.callee?.name === 'ownText') return false;
      // The left of `&&` shows only when it is empty.
      if (expression.operator === '&&') return mayBeText({ expression: expression.right });
      if (expression.type === 'ConditionalExpression') {
        return [expression.consequent, expression.alternate].some((branch) =>
          mayBeText({ expression: branch }),
        );
      }
      const type = getTypeAtLocation(expression);
      return (type.isUnion() ? type.types : [type]).some(({ flags }) => flags & TEXT_TYPES);
    }

    function check(parent) {
      const children = parent.children.filter((child) => !isBlank(child) && !isSpace(child));
      // A fragment's children land among siblings that it cannot see.
      const isFragment = parent.type === 'JSXFragment';
      if (children.length < 2 && !isFragment) return;
      children.forEach((child, index) => {
        const followsChange =
          index > 0 &&
          children[index - 1].type === 'JSXExpressionContainer' &&
          !mayBeText(children[index - 1]);
        const isBare = isFixedText(child) ? isFragment || followsChange : mayBeText(child);
        if (isBare) context.report({ node: child, messageId: 'bare' });
      });
    }

    return { JSXElement: check, JSXFragment: check };
  },
};
