package expression

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
)

// maxLength is the most characters in an expression.
const maxLength = 1000

// leastNumber is the least size of a number other than 0, so that none underflows unseen.
const leastNumber = 1e-300

// habits are spellings from other languages and from paper. The parser would
// take some for a comment or an operator of its own, and change the meaning.
var habits = []struct{ pattern, advice string }{
	{`//`, "write / to divide, or floor(a/b) for the whole part"},
	{`/\*|#`, "an expression has no comments"},
	{`\b(and|or)\b`, "write && or ||, which give 1 or 0, or CONDITION ? A : B to choose a value"},
	{`\b(if|else|ifelse)\b`, "write CONDITION ? A : B"},
	{`\bnot\b|!=|!|==`, "a formula compares with < <= > >= only"},
	{`%`, "write a share as a number, such as 0.5 for 50%; there is no remainder"},
	{`\b[a-z]\w*\.[a-z]\w*`, "write the name alone, such as exp for np.exp"},
	{`\b[\d.]*\d *([a-df-z(]|e[^\d+-]|e$)|\) *[\w(]|\b(x|pi|e) *\(`, "write each * of a product, as in 6*x*(1-x)"},
	{`[\d.]e-0*(3[1-9]\d|30[1-9]|[4-9]\d\d|[1-9]\d{3,})`, "a number is 0 or at least 1e-300; in a formula write 10^-400"},
	{`(^|[^|])\|([^|]|$)`, "write abs(x) for a size, and || for either"},
	{`[^\w\s.,()+*/^<>=&|?:-]`, "an expression has only numbers, names, round brackets and operators such as * and ^"},
}

// parseSyntax returns the tree of an expression.
func parseSyntax(text string) (ast.Node, error) {
	if utf8.RuneCountInString(text) > maxLength {
		return nil, errors.New("the limit is 1,000 characters")
	}
	text = strings.ReplaceAll(strings.ToLower(text), "−", "-")
	for _, habit := range habits {
		if at := regexp.MustCompile(habit.pattern).FindStringIndex(text); at != nil {
			character := utf8.RuneCountInString(text[:at[0]]) + 1
			return nil, fmt.Errorf("%q, at character %d: %s", text[at[0]:at[1]], character, habit.advice)
		}
	}
	tree, err := parser.Parse(text)
	syntax, hasPlace := errors.AsType[*file.Error](err)
	switch {
	case err != nil && strings.Count(text, "(") != strings.Count(text, ")"):
		return nil, errors.New("the brackets do not pair up")
	case hasPlace:
		return nil, fmt.Errorf("a value or an operator is missing or wrong at character %d", syntax.Column+1)
	case err != nil:
		return nil, err
	}
	budget := 2 * maxLength
	return tree.Node, checkTree(tree.Node, &budget)
}

// checkTree refuses whatever else the parser knows, and more nodes than the budget.
// The parser writes a < b < c as a < b && b < c, so each such pair nested in b doubles them.
func checkTree(node ast.Node, budget *int) error {
	if *budget--; *budget < 0 {
		return errors.New("comparisons such as a < b < c are nested too deeply")
	}
	name, children := callOf(node)
	switch node := node.(type) {
	case *ast.IntegerNode, *ast.FloatNode:
	case *ast.UnaryNode:
		children = []ast.Node{node.Node}
	case *ast.BinaryNode:
		children = []ast.Node{node.Left, node.Right}
	case *ast.ConditionalNode:
		children = []ast.Node{node.Cond, node.Exp1, node.Exp2}
	default:
		if name == "" {
			return fmt.Errorf("what stands at character %d is not arithmetic", node.Location().From+1)
		}
	}
	for _, child := range children {
		if err := checkTree(child, budget); err != nil {
			return err
		}
	}
	return nil
}
