package expression

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
)

// A formula is a function of x. A comparison is 1 if it holds, and else 0.
type formula struct {
	at         func(x wide) wide
	operands   []*formula
	isConstant bool
	// branch, if not nil, changes its value wherever the formula jumps or bends
	// though its operands are smooth and keep their signs.
	branch func(x float64) float64
}

func (f *formula) value(x float64) float64 { return f.at(newWide(x)).float() }

// log returns the log of the value, which is NaN if that is negative.
func (f *formula) log(x float64) float64 { return f.at(newWide(x)).log() }

// A compiler turns syntax into formulas.
type compiler struct {
	// isCareless makes each operation err in its last digits, and each by another
	// amount. A result that then changes had no digits to trust.
	isCareless bool
	operations int
}

func constant(value wide) *formula {
	return &formula{at: func(wide) wide { return value }, isConstant: true}
}

func (c *compiler) compile(node ast.Node) (*formula, error) {
	switch node := node.(type) {
	case *ast.IntegerNode:
		return constant(newWide(float64(node.Value))), nil
	case *ast.FloatNode:
		return constant(newWide(node.Value)), nil
	case *ast.IdentifierNode:
		return named(node.Value)
	case *ast.UnaryNode:
		return c.apply(node.Operator, &ast.IntegerNode{}, node.Node)
	case *ast.BinaryNode:
		return c.apply(node.Operator, node.Left, node.Right)
	case *ast.ConditionalNode:
		return c.apply("?", node.Cond, node.Exp1, node.Exp2)
	}
	name, arguments := callOf(node)
	return c.apply(name, arguments...)
}

func named(name string) (*formula, error) {
	switch name {
	case "x":
		return &formula{at: func(x wide) wide { return x }}, nil
	case "pi":
		return constant(newWide(math.Pi)), nil
	case "e":
		return constant(newWide(math.E)), nil
	}
	return nil, fmt.Errorf("%q has no value; a formula knows x, pi and e", name)
}

// apply compiles an operator or a function with its arguments.
func (c *compiler) apply(name string, arguments ...ast.Node) (*formula, error) {
	operands := make([]*formula, len(arguments))
	for i, argument := range arguments {
		var err error
		if operands[i], err = c.compile(argument); err != nil {
			return nil, err
		}
	}
	var f *formula
	isExact := true
	switch {
	case len(operands) == 1 && functions[name].of != nil:
		f, isExact = functions[name].on(operands[0]), functions[name].isExact
	case len(operands) == 2 && operators[name].of != nil:
		f, isExact = operators[name].on(operands[0], operands[1]), operators[name].compares
	case len(operands) == 3 && name == "?":
		f = conditional(operands[0], operands[1], operands[2])
	default:
		known := strings.Join(slices.Sorted(maps.Keys(functions)), ", ")
		return nil, fmt.Errorf("a formula has no %q of %d values; it has + - * / ^, < <= > >=, && and ||, "+
			"min, max and pow of two, and %s of one", name, len(operands), known)
	}
	if !slices.ContainsFunc(operands, func(operand *formula) bool { return !operand.isConstant }) {
		return constant(f.at(wide{})), nil
	}
	if c.isCareless && !isExact {
		const lastDigit = 0x1p-52
		c.operations++
		careful, share := f.at, float64(c.operations)*lastDigit
		f.at = func(x wide) wide { return careful(x).shrunk(share) }
	}
	f.operands = operands
	return f, nil
}

func (fn function) on(a *formula) *formula {
	f := &formula{at: func(x wide) wide { return fn.of(a.at(x)) }}
	if fn.isStep {
		f.branch = f.value
	}
	return f
}

func (op operator) on(a, b *formula) *formula {
	f := &formula{at: func(x wide) wide { return op.of(a.at(x), b.at(x)) }}
	if op.compares {
		f.branch = func(x float64) float64 { return truth(a.at(newWide(x)).isBelow(b.at(newWide(x)))) }
	}
	return f
}

func conditional(condition, then, otherwise *formula) *formula {
	return &formula{at: func(x wide) wide {
		if condition.at(x).value != 0 {
			return then.at(x)
		}
		return otherwise.at(x)
	}}
}

func isNumber(node ast.Node) bool {
	f, err := new(compiler).compile(node)
	return err == nil && f.isConstant
}

// number evaluates arithmetic that has no x.
func number(node ast.Node) (float64, error) {
	f, err := new(compiler).compile(node)
	if err != nil {
		return 0, err
	}
	if !f.isConstant {
		return 0, fmt.Errorf("%s must be a number; x belongs only inside density()", node)
	}
	value := f.value(0)
	if value != 0 && math.Abs(value) < leastNumber {
		return 0, fmt.Errorf("%s is too small; a number is 0 or at least 1e-300", node)
	}
	return value, nil
}

func numbers(nodes []ast.Node) (values []float64, err error) {
	values = make([]float64, len(nodes))
	for i, node := range nodes {
		if values[i], err = number(node); err != nil {
			return nil, err
		}
	}
	return values, nil
}
