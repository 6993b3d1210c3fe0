// Package expression reads a prior from text such as
//
//	0.5*point(0.5) + 0.5*beta(10,10)
//	grid(11, triangle(0.5))
//	density(exp(-5*abs(x-0.5)))
//
// The syntax is parsed by expr-lang/expr, but never run by it: this package
// evaluates numbers, operators and a fixed list of functions, so an expression
// can only compute, and its length bounds its time.
package expression

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/betaplot/betaplot/posterior"
)

// MaxLength is the most characters in an expression.
const MaxLength = 1000

const partNames = "beta, point, uniform, triangle, histogram, grid, truncate or density"

// Parse returns the prior that the text describes. It is a weighted sum of
//
//	beta(A,B)  uniform  jeffreys  point(X)  uniform(LOW,HIGH)  triangle(PEAK)
//	histogram(HEIGHT,…)  grid(POINTS)  grid(POINTS,PRIOR)  truncate(PRIOR,LOW,HIGH)
//	density(FORMULA)
//
// A weight is 1 unless given, and a sum in brackets shares the weight before
// it. Any number may be arithmetic, such as 1/3. One Beta gives a [posterior.Beta].
func Parse(text string) (posterior.Belief, error) {
	if utf8.RuneCountInString(text) > MaxLength {
		return nil, errors.New("the limit is 1,000 characters")
	}
	tree, err := parser.Parse(strings.ReplaceAll(strings.ToLower(text), "−", "-"))
	if syntax, ok := errors.AsType[*file.Error](err); ok {
		return nil, fmt.Errorf("%s, at character %d", syntax.Message, syntax.Column+1)
	}
	if err != nil {
		return nil, err
	}
	return sumOf(tree.Node)
}

func sumOf(node ast.Node) (posterior.Belief, error) {
	var parts []posterior.Part
	count := 0
	for _, term := range termsOf(node) {
		part, err := weightedPart(term)
		if err != nil {
			return nil, err
		}
		parts = append(parts, part)
		count += len(posterior.Parts(part.Belief))
		if count > posterior.MaxParts {
			break // NewMixture says so
		}
	}
	return posterior.NewMixture(parts)
}

func termsOf(node ast.Node) []ast.Node {
	if sum, ok := node.(*ast.BinaryNode); ok && sum.Operator == "+" {
		return append(termsOf(sum.Left), termsOf(sum.Right)...)
	}
	return []ast.Node{node}
}

// weightedPart reads a part that may be multiplied or divided by numbers.
func weightedPart(node ast.Node) (posterior.Part, error) {
	if _, err := number(node); err == nil {
		return posterior.Part{}, fmt.Errorf("%s is a number, not a prior; use %s", node, partNames)
	}
	operation, ok := node.(*ast.BinaryNode)
	if !ok {
		return singlePart(node)
	}
	switch operation.Operator {
	case "+":
		sum, err := sumOf(node)
		return posterior.Part{Belief: sum, Weight: 1}, err
	case "*":
		if factor, err := number(operation.Left); err == nil {
			return scaledPart(operation.Right, factor)
		}
		if factor, err := number(operation.Right); err == nil {
			return scaledPart(operation.Left, factor)
		}
	case "/":
		if divisor, err := number(operation.Right); err == nil {
			return scaledPart(operation.Left, 1/divisor)
		}
	}
	return posterior.Part{}, fmt.Errorf("in %s, priors can only be added, and weighted by numbers; "+
		"a formula in x goes inside density()", node)
}

func scaledPart(node ast.Node, factor float64) (posterior.Part, error) {
	part, err := weightedPart(node)
	part.Weight *= factor
	return part, err
}

func singlePart(node ast.Node) (part posterior.Part, err error) {
	name, arguments := callOf(node)
	part.Weight = 1
	switch name {
	case "density":
		part.Name = node.String()
		part.Belief, err = density(arguments)
	case "grid":
		part.Belief, err = grid(arguments)
	case "truncate":
		part.Belief, err = truncate(arguments)
	default:
		part.Belief, err = plainPart(name, arguments, node)
	}
	return part, err
}

// callOf returns the name and arguments of a call or a bare name, and nothing for another node.
func callOf(node ast.Node) (name string, arguments []ast.Node) {
	switch node := node.(type) {
	case *ast.IdentifierNode:
		return node.Value, nil
	case *ast.BuiltinNode:
		return node.Name, node.Arguments
	case *ast.CallNode:
		if callee, ok := node.Callee.(*ast.IdentifierNode); ok {
			return callee.Value, node.Arguments
		}
	}
	return "", nil
}

// plainPart reads a part whose arguments are all numbers.
func plainPart(name string, arguments []ast.Node, node ast.Node) (posterior.Belief, error) {
	examples := map[string]string{
		"beta": "beta(6,14)", "jeffreys": "jeffreys", "point": "point(0.5)", "uniform": "uniform(0.5,1)",
		"triangle": "triangle(0.5)", "histogram": "histogram(1,5,2)",
	}
	if examples[name] == "" {
		return nil, fmt.Errorf("%s is not a prior; use %s", node, partNames)
	}
	values, err := numbers(arguments)
	switch {
	case err != nil:
		return nil, err
	case name == "beta" && len(values) == 2:
		return posterior.NewPrior(values[0], values[1])
	case name == "jeffreys" && len(values) == 0:
		return posterior.Beta{A: 0.5, B: 0.5}, nil
	case name == "point" && len(values) == 1:
		return posterior.NewPoint(values[0])
	case name == "uniform" && len(values) == 0:
		return posterior.Beta{A: 1, B: 1}, nil
	case name == "uniform" && len(values) == 2:
		return posterior.NewUniform(posterior.Interval{Low: values[0], High: values[1]})
	case name == "triangle" && len(values) == 1:
		return posterior.NewTriangle(values[0])
	case name == "histogram" && len(values) > 0:
		return posterior.NewHistogram(values)
	}
	return nil, fmt.Errorf("write %s as in %s", name, examples[name])
}

func grid(arguments []ast.Node) (posterior.Belief, error) {
	if len(arguments) != 1 && len(arguments) != 2 {
		return nil, errors.New("write grid as in grid(20) or grid(11, triangle(0.5))")
	}
	points, err := number(arguments[0])
	if err != nil {
		return nil, err
	}
	if points != math.Trunc(points) || math.Abs(points) > posterior.MaxParts {
		return nil, fmt.Errorf("a grid has from 2 to 10,000 points, not %v", points)
	}
	if len(arguments) == 1 {
		return posterior.NewGrid(int(points), nil)
	}
	shape, err := sumOf(arguments[1])
	if err != nil {
		return nil, err
	}
	return posterior.NewGrid(int(points), shape)
}

func truncate(arguments []ast.Node) (posterior.Belief, error) {
	if len(arguments) != 3 {
		return nil, errors.New("write truncate as in truncate(beta(2,2),0.25,0.75)")
	}
	whole, err := sumOf(arguments[0])
	if err != nil {
		return nil, err
	}
	ends, err := numbers(arguments[1:])
	if err != nil {
		return nil, err
	}
	return posterior.Truncate(whole, posterior.Interval{Low: ends[0], High: ends[1]})
}

func density(arguments []ast.Node) (posterior.Belief, error) {
	if len(arguments) != 1 {
		return nil, errors.New("write density as in density(exp(-5*abs(x-0.5)))")
	}
	f, err := compile(arguments[0])
	if err != nil {
		return nil, err
	}
	landmarks, err := f.landmarks()
	if err != nil {
		return nil, err
	}
	return posterior.NewDensity(f.logDensity, landmarks)
}

// number evaluates arithmetic that has no x.
func number(node ast.Node) (float64, error) {
	f, err := compile(node)
	if err != nil {
		return 0, err
	}
	if !f.isConstant {
		return 0, fmt.Errorf("%s must be a number; x belongs only inside density()", node)
	}
	return f.value(0), nil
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
