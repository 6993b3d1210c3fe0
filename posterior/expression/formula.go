package expression

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"

	"github.com/betaplot/betaplot/posterior/internal/logspace"
)

// A formula is a function of x. A comparison is 1 if it holds, and else 0.
type formula struct {
	value func(x float64) float64
	// logRule returns the log of the value without forming it, for x^900*(1-x)^900
	// is too small for a float64. It is nil or NaN where there is no such rule.
	logRule    func(x float64) float64
	operands   []*formula
	isConstant bool
	// branch, if not nil, changes its value wherever the formula jumps or bends
	// though its operands are smooth and keep their signs.
	branch func(x float64) float64
}

// log returns the log of the value, which is NaN if that is negative.
func (f *formula) log(x float64) float64 {
	if f.logRule != nil {
		if y := f.logRule(x); !math.IsNaN(y) {
			return y
		}
	}
	return math.Log(f.value(x))
}

// logDensity is log, but a value that only rounding made negative counts as 0,
// as where x^2-0.6*x+0.09 touches the axis.
func (f *formula) logDensity(x float64) float64 {
	const rounding, nearby = 1e-15, 1e-4
	y := f.log(x)
	if math.IsNaN(y) && f.value(x) > -rounding && max(f.value(x-nearby), f.value(x+nearby)) > 0 {
		return math.Inf(-1)
	}
	return y
}

func constant(value float64) *formula {
	return &formula{value: func(float64) float64 { return value }, isConstant: true}
}

func compile(node ast.Node) (*formula, error) {
	switch node := node.(type) {
	case *ast.IntegerNode:
		return constant(float64(node.Value)), nil
	case *ast.FloatNode:
		return constant(node.Value), nil
	case *ast.IdentifierNode:
		return named(node.Value)
	case *ast.UnaryNode:
		if node.Operator == "-" || node.Operator == "+" {
			return apply(node.Operator, &ast.IntegerNode{}, node.Node)
		}
	case *ast.BinaryNode:
		return apply(node.Operator, node.Left, node.Right)
	case *ast.ConditionalNode:
		return apply("?", node.Cond, node.Exp1, node.Exp2)
	case *ast.CallNode, *ast.BuiltinNode:
		name, arguments := callOf(node)
		return apply(name, arguments...)
	}
	return nil, fmt.Errorf("%s is not arithmetic", node)
}

func named(name string) (*formula, error) {
	switch name {
	case "x":
		return &formula{value: func(x float64) float64 { return x }}, nil
	case "pi":
		return constant(math.Pi), nil
	case "e":
		return constant(math.E), nil
	}
	return nil, fmt.Errorf("%q has no value; a formula knows x, pi and e", name)
}

// apply compiles an operator or a function with its arguments.
func apply(name string, arguments ...ast.Node) (*formula, error) {
	operands := make([]*formula, len(arguments))
	for i, argument := range arguments {
		var err error
		if operands[i], err = compile(argument); err != nil {
			return nil, err
		}
	}
	var f *formula
	switch {
	case len(operands) == 1 && functions[name] != nil:
		f = function(name, operands[0])
	case len(operands) == 2 && operators[name] != nil:
		f = operator(name, operands[0], operands[1])
	case len(operands) == 3 && name == "?":
		f = conditional(operands[0], operands[1], operands[2])
	default:
		known := strings.Join(slices.Sorted(maps.Keys(functions)), ", ")
		return nil, fmt.Errorf("a formula has no %q of %d values; it has + - * / ^, comparisons, "+
			"min and max of two, and %s of one", name, len(operands), known)
	}
	f.operands = operands
	if slices.ContainsFunc(operands, func(operand *formula) bool { return !operand.isConstant }) {
		return f, nil
	}
	folded, logValue := constant(f.value(0)), f.log(0)
	folded.logRule = func(float64) float64 { return logValue }
	return folded, nil
}

var functions = map[string]func(float64) float64{
	"abs": math.Abs, "sqrt": math.Sqrt, "exp": math.Exp, "log": math.Log, "ln": math.Log, "log10": math.Log10,
	"sin": math.Sin, "cos": math.Cos, "tan": math.Tan, "atan": math.Atan, "tanh": math.Tanh,
	"floor": math.Floor, "ceil": math.Ceil,
}

func function(name string, a *formula) *formula {
	of := functions[name]
	f := &formula{value: func(x float64) float64 { return of(a.value(x)) }}
	switch name {
	case "exp":
		f.logRule = a.value
	case "sqrt":
		f.logRule = func(x float64) float64 { return a.byRule(x) / 2 }
	case "floor", "ceil":
		f.branch = f.value
	}
	return f
}

// byRule returns the log without a second try, so that a failure deep in a
// formula is made good once, at its top.
func (f *formula) byRule(x float64) float64 {
	if f.logRule != nil {
		return f.logRule(x)
	}
	return math.Log(f.value(x))
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

var operators = map[string]func(a, b float64) float64{
	"+":   func(a, b float64) float64 { return a + b },
	"-":   func(a, b float64) float64 { return a - b },
	"*":   func(a, b float64) float64 { return a * b },
	"/":   func(a, b float64) float64 { return a / b },
	"^":   math.Pow,
	"**":  math.Pow,
	"pow": math.Pow,
	"min": math.Min,
	"max": math.Max,
	"<":   func(a, b float64) float64 { return truth(a < b) },
	"<=":  func(a, b float64) float64 { return truth(a <= b) },
	">":   func(a, b float64) float64 { return truth(a > b) },
	">=":  func(a, b float64) float64 { return truth(a >= b) },
	"&&":  both,
	"and": both,
	"||":  either,
	"or":  either,
}

func both(a, b float64) float64 { return truth(a != 0 && b != 0) }

func either(a, b float64) float64 { return truth(a != 0 || b != 0) }

func operator(name string, a, b *formula) *formula {
	of := operators[name]
	f := &formula{value: func(x float64) float64 { return of(a.value(x), b.value(x)) }}
	switch name {
	case "+":
		f.logRule = func(x float64) float64 { return logspace.Add(a.byRule(x), b.byRule(x)) }
	case "*":
		f.logRule = func(x float64) float64 { return a.byRule(x) + b.byRule(x) }
	case "/":
		f.logRule = func(x float64) float64 { return a.byRule(x) - b.byRule(x) }
	case "^", "**", "pow":
		f.logRule = func(x float64) float64 { return b.value(x) * a.byRule(x) }
	case "min", "max", "<", "<=", ">", ">=":
		f.branch = func(x float64) float64 { return truth(a.value(x) < b.value(x)) }
	}
	return f
}

func conditional(condition, then, otherwise *formula) *formula {
	chosen := func(x float64) *formula {
		if condition.value(x) != 0 {
			return then
		}
		return otherwise
	}
	return &formula{
		value:   func(x float64) float64 { return chosen(x).value(x) },
		logRule: func(x float64) float64 { return chosen(x).byRule(x) },
	}
}
